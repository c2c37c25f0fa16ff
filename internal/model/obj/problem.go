package obj

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Codes of refusals. The comments say what Detail holds.
const (
	NoModel          = "no-model"           // nothing
	SeveralModels    = "several-models"     // the name of the other OBJ
	OtherFormat      = "other-format"       // the format, such as "glTF" or "FBX"
	Archive          = "archive"            // the format, such as "ZIP"
	WebPage          = "web-page"           // nothing
	NotText          = "not-text"           // nothing
	TooLarge         = "too-large"          // the limit in MiB
	LineTooLong      = "line-too-long"      // the limit in MiB
	TooManyTriangles = "too-many-triangles" // the limit
	TooManyCorners   = "too-many-corners"   // the limit
	TooManyMaterials = "too-many-materials" // the limit
	NotANumber       = "not-a-number"       // the word
	TooFewNumbers    = "too-few-numbers"    // the statement's keyword
	BadCorner        = "bad-corner"         // the corner
	IndexOutOfRange  = "index-out-of-range" // the list and the index, such as "vt 9"
	OutsideMaterial  = "outside-material"   // the statement's keyword
	NoFaces          = "no-faces"           // nothing
	NoSize           = "no-size"            // nothing
)

// Codes of warnings. The comments say what Detail holds.
const (
	MissingLibrary   = "missing-library"   // the MTL's name
	OtherLibrary     = "other-library"     // the name of the MTL used instead
	MissingMaterial  = "missing-material"  // the material's name
	MissingImage     = "missing-image"     // the image's path
	LoneImage        = "lone-image"        // the image's name
	NoUV             = "no-uv"             // the name of the image left unused
	VertexColors     = "vertex-colors"     // nothing
	ShortFace        = "short-face"        // nothing
	UnknownStatement = "unknown-statement" // the keyword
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

// place is a line of a file.
type place struct {
	file string
	line int
}

// problem copies detail, which may be a slice of a large or reused buffer.
func (p place) problem(code, detail string) *Problem {
	detail = strings.ToValidUTF8(detail, "\uFFFD")
	if len(detail) > maxDetailBytes {
		end := maxDetailBytes
		for !utf8.RuneStart(detail[end]) {
			end--
		}
		detail = detail[:end] + "…"
	}
	return &Problem{Code: code, File: p.file, Line: p.line, Detail: strings.Clone(detail)}
}

// capWarnings drops repeats and keeps the first few of each code, so that a
// hundred missing images cannot hide one warning of another kind.
func capWarnings(file string, warnings []Problem) []Problem {
	var kept []Problem
	seen := map[[2]string]bool{}
	counts := map[string]int{}
	for _, warning := range warnings {
		key := [2]string{warning.Code, warning.Detail}
		if seen[key] {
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
