package model

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Codes of refusals. The comments say what Detail holds.
const (
	NoModel          = "no-model"           // nothing
	SeveralModels    = "several-models"     // the name of the other model
	OtherFormat      = "other-format"       // the format, such as "FBX"
	Archive          = "archive"            // the format, such as "ZIP"
	WebPage          = "web-page"           // nothing
	NotText          = "not-text"           // nothing
	LFSPointer       = "lfs-pointer"        // nothing
	MaterialLibrary  = "material-library"   // nothing
	NotAModel        = "not-a-model"        // how the file begins
	EmptyFile        = "empty-file"         // nothing
	UnknownAxis      = "unknown-axis"       // the word
	TooLarge         = "too-large"          // the limit in MiB
	TooLargeTogether = "too-large-together" // the limit in MiB
	TooManyTriangles = "too-many-triangles" // the limit
	TooManyMaterials = "too-many-materials" // the limit
	NoFaces          = "no-faces"           // nothing
	NoSize           = "no-size"            // nothing
	NoArea           = "no-area"            // nothing

	// Of an OBJ or MTL.
	LineTooLong     = "line-too-long"      // the limit in MiB
	TooManyCorners  = "too-many-corners"   // the limit
	NotANumber      = "not-a-number"       // the word
	TooFewNumbers   = "too-few-numbers"    // the statement's keyword
	BadCorner       = "bad-corner"         // the corner
	IndexOutOfRange = "index-out-of-range" // the list and the index, such as "vt 9"
	OutsideMaterial = "outside-material"   // the statement's keyword
	CutInFace       = "cut-in-face"        // nothing

	// Of a glTF.
	BadJSON          = "bad-json"          // the browser's own words
	OtherVersion     = "other-version"     // the version
	Compressed       = "compressed"        // "Draco" or "meshopt"
	CompressedImages = "compressed-images" // nothing
	UnknownExtension = "unknown-extension" // its name
	MissingBuffer    = "missing-buffer"    // the file's path
	CutShort         = "cut-short"         // how many bytes are missing
	BadValue         = "bad-value"         // where, such as "accessors[2].count"
	OutOfBounds      = "out-of-bounds"     // where
	NodeCycle        = "node-cycle"        // the node, such as "nodes[2]"
	TooManyEntries   = "too-many-entries"  // the limit
)

// Codes of warnings, of which LFSPointer is one too. The comments say what Detail holds.
const (
	MissingLibrary   = "missing-library"   // the MTL's name
	OtherLibrary     = "other-library"     // the name of the MTL used instead
	MissingMaterial  = "missing-material"  // the material's name
	MissingImage     = "missing-image"     // the image's path
	BadImage         = "bad-image"         // nothing
	Namesake         = "namesake"          // the path that fits several files
	LoneImage        = "lone-image"        // the image's name
	NoUV             = "no-uv"             // the name of the image left unused
	WrongEncoding    = "wrong-encoding"    // the label that the text was read by
	ShortFace        = "short-face"        // nothing
	UnknownStatement = "unknown-statement" // the keyword
	OtherModel       = "other-model"       // the name of the model read instead
	Glass            = "glass"             // nothing
	Animated         = "animated"          // nothing
	MoreWarnings     = "more-warnings"     // how many were left out
)

const (
	maxDetailBytes     = 120
	maxWarningsPerCode = 5
)

// Problem is a refusal or a warning. The page words it in Chinese or English
// from Code, so it holds no prose.
type Problem struct {
	Code, File string
	Line       int    // counted from 1; 0 when no one line is the cause
	Detail     string // the offending word, name or limit
}

// Error joins the fields for logs and tests.
func (p *Problem) Error() string {
	text := p.Code
	if p.Detail != "" {
		text += ": " + p.Detail
	}
	if p.Line > 0 {
		return p.File + ":" + strconv.Itoa(p.Line) + ": " + text
	}
	if p.File != "" {
		return p.File + ": " + text
	}
	return text
}

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// Problem copies detail, which may be a slice of a large or reused buffer.
func (p Place) Problem(code, detail string) *Problem {
	detail = strings.ToValidUTF8(detail, "\uFFFD")
	if len(detail) > maxDetailBytes {
		end := maxDetailBytes
		for !utf8.RuneStart(detail[end]) {
			end--
		}
		detail = detail[:end] + "…"
	}
	return &Problem{Code: code, File: p.File, Line: p.Line, Detail: strings.Clone(detail)}
}

// capWarnings drops repeats and keeps the first few of each code, so that a
// hundred missing images cannot hide one warning of another kind.
func capWarnings(file string, warnings []Problem) []Problem {
	var kept []Problem
	seen := map[[2]string]bool{}
	counts := map[string]int{}
	for _, warning := range warnings {
		key := [2]string{warning.Code, cmp.Or(warning.Detail, warning.File)}
		// A name that could not be decoded is bound to be missing too.
		explained := counts[WrongEncoding] > 0 && strings.Contains(warning.Detail, "\uFFFD")
		if seen[key] || explained {
			continue
		}
		seen[key] = true
		counts[warning.Code]++
		if counts[warning.Code] <= maxWarningsPerCode {
			kept = append(kept, warning)
		}
	}
	if rest := len(seen) - len(kept); rest > 0 {
		kept = append(kept, Problem{Code: MoreWarnings, File: file, Detail: strconv.Itoa(rest)})
	}
	return kept
}
