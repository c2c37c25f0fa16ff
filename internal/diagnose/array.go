package diagnose

import "instancinglab/internal/glstate"

// checkArray finds a location that reads no array at all.
func checkArray(source *glstate.Source, _ Purpose) *Finding {
	switch {
	case !source.Enabled:
		return NewFinding("disabled")
	case source.LacksBuffer():
		return NewFinding("unpointed")
	}
	return nil
}

// checkUnreadLocations finds a location with no buffer that the shader does not read. WebGL refuses the draw all the same.
func (s *subject) checkUnreadLocations() {
	for _, attribute := range s.Attributes {
		if location := attribute.Location; attribute.LacksBuffer() && s.Program.Inputs.At(location) == nil && s.has("drawRefused") {
			finding := NewFinding("unpointed", "first", location, "last", location, "unread", 1)
			attribute.Enabled = false
			s.fault(finding, attribute.EnableAt).Wanted = map[int]glstate.Pointer{location: attribute.Pointer}
		}
	}
}

// isLeftOff reports whether an input with no location enabled was meant to read an array. It may be meant to be constant.
func (s *subject) isLeftOff(input *glstate.Variable) bool {
	hasPointer := false
	for column := range input.Columns {
		attribute := s.Attribute(input.Location + column)
		if attribute.HasConstant {
			return false
		}
		hasPointer = hasPointer || attribute.Buffer != nil
	}
	if s.shader.Places(input.Name) && (s.landing.isLost() || s.landing.IsOnePlace) {
		return true
	}
	if hasPointer {
		s.doubt(about(input, "disabledMaybe"), s.Attribute(input.Location).PointerAt)
	}
	return false
}
