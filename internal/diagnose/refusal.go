package diagnose

import (
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// checkBuilds gives the first shader or program that did not build, or nil.
func (e *examiner) checkBuilds() (first *Found) {
	for index, build := range e.frame.Builds {
		found := &Found{Level: Fault, At: build.At, Finding: NewFinding("compile", "input", build.Stage, "first", index)}
		if build.Stage == "" {
			// A program cannot link with a shader that did not compile.
			found.Code, found.Follows = "link", first
		}
		if e.add(found); first == nil {
			first = found
		}
	}
	return first
}

// checkRefusal notes the error that GL gave for the draw itself.
func (s *subject) checkRefusal() {
	for _, each := range s.frame.Errors {
		if each.Draw == s.Draw {
			s.fault(NewFinding("drawRefused", "call", each.Call, "error", each.Code.String()), "")
		}
	}
}

// checkIndices takes GL's reason to refuse an indexed draw. It says why the draw cannot be examined, or "".
func (s *subject) checkIndices(refusal *glstate.Refusal) (skipped string) {
	width := glstate.BytesOf(s.IndexType)
	switch {
	// OpenGL's compatibility profile reads indices from the program's own memory.
	case refusal.Code == "noIndices" && (s.First == 0 || s.has("drawRefused")):
		s.fault(NewFinding("noIndexBuffer", "call", s.Call), "")
	case refusal.Code == "pastIndices" && s.First > 0 && s.First >= s.Indices.Size && s.Count*width <= s.Indices.Size:
		s.fault(NewFinding("indexOffset", "buffer", s.Indices.Label, "length", s.Indices.Size, "found", s.First), "")
	case refusal.Code == "pastIndices" && s.First%width == 0:
		held, kind := max(s.Indices.Size-s.First, 0)/width, s.IndexType
		for _, other := range []webgl.Enum{webgl.UNSIGNED_SHORT, webgl.UNSIGNED_BYTE} {
			// As bytes, small indices of a wider type would be mostly zeros.
			if narrow := glstate.BytesOf(other); s.Count*narrow == s.Indices.Size && s.Count > 2 && !isZero(s.Indices.Data[width-narrow:], width, narrow) {
				held, kind = s.Count, other
			}
		}
		s.fault(NewFinding("shortIndices", "buffer", s.Indices.Label, "length", s.Indices.Size, "wanted", s.Count, "type", s.IndexType.String(),
			"count", held, "indexType", kind), "")
	default:
		return "oddCall"
	}
	return ""
}

// checkIndexType finds 32-bit indices that are read as narrower ones.
func (s *subject) checkIndexType() {
	if width := glstate.BytesOf(s.IndexType); width > 0 && width < 4 && s.Count > 2 && s.Indices.Size == 4*s.Count && isZero(s.Indices.Data[2:], 4, 2) {
		s.fault(NewFinding("indexType", "buffer", s.Indices.Label, "found", s.IndexType.String(), "count", s.Count, "indexType", webgl.UNSIGNED_INT), "")
	}
}

// isZero reports whether the first few pieces of some bytes, a step apart, are zero.
func isZero(data []byte, step, length int) bool {
	for at := 0; at+length <= min(len(data), sampled*step); at += step {
		if glstate.Unsigned(data[at:][:length]) != 0 {
			return false
		}
	}
	return true
}

// checkErrors tells of the other calls that GL refused. Such a call changes nothing, which a draw may show.
func (e *examiner) checkErrors(build *Found) {
	for _, each := range e.frame.Errors {
		if each.Draw != nil {
			continue
		}
		found := &Found{Level: Fault, At: each.At, Follows: build}
		found.Finding = NewFinding("callRefused", "input", each.Call, "first", int(each.Code), "error", each.Code.String())
		switch {
		case each.BeforeStart && each.Code == webgl.INVALID_ENUM:
			// Many versions of glewInit leave this one behind.
			found.Code, found.Level, found.Follows = "loaderError", Doubt, nil
		case each.Call == "":
			found.Code = "unknownRefused"
		}
		if e.add(found) != found || build != nil {
			continue
		}
		for _, other := range e.Found {
			isOfPointer := strings.HasSuffix(each.Call, "Pointer") && (other.Code == "unpointed" || other.Code == "meshBound")
			isOfUpload := strings.Contains(each.Call, "uffer") && strings.HasSuffix(each.Call, "Data") && other.Level == Fault &&
				(other.Cause() == "short-buffer" || other.Code == "zeroMatrices" || other.Code == "sameData")
			if other.Follows == nil && (isOfPointer || isOfUpload) {
				other.Follows = found
			}
		}
	}
}
