package diagnose

import (
	"slices"
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// GL does not say what data is for. This file works it out from how long the buffers are, which
// bytes lie together, what the shader does with an input and, to break a tie, the input's name.

func isNamed(input *glstate.Variable, words ...string) bool {
	name := strings.ToLower(input.Name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

func isNamedForInstances(input *glstate.Variable) bool { return isNamed(input, "instance", "offset") }

func isNamedForSurfaces(input *glstate.Variable) bool {
	return !isNamedForInstances(input) && isNamed(input, "normal", "tangent", "texcoord")
}

// findMesh chooses the input that most likely has the mesh's positions.
func (s *subject) findMesh() {
	best, points := 0, func(holds bool, worth int) int { return map[bool]int{true: worth}[holds] }
	s.eachRead(func(input *glstate.Variable, _ int, source *glstate.Source) {
		score := points(s.shader.Places(input.Name), 4) + points(source.Divisor == 0, 3) +
			points(isNamed(input, "pos", "vert", "corner"), 2) - points(isNamedForInstances(input), 3)
		if input.Columns == 1 && score > best {
			best, s.mesh = score, source
		}
	})
	if s.mesh == nil || s.mesh.Divisor == 0 {
		return
	}
	// Points need no mesh, and a shader may make its own.
	isMadeUp := s.Corners() < 2 || !s.HasArea() || s.Program.HasLaterStage || s.shader.Mentions("gl_VertexID") > 0
	isHarmed := s.Traced == 0 || s.landing.all(Collapsed) || s.isShort(s.mesh) && s.mesh.Elements() == s.vertices
	if isMadeUp || !isHarmed {
		s.mesh = nil
	}
}

// meshElements is how many elements the mesh's own buffers hold.
func (s *subject) meshElements() int {
	if s.mesh == nil {
		return s.vertices
	}
	return s.mesh.Elements()
}

// areInterleaved reports whether two locations read the same records of a buffer.
func areInterleaved(a, b *glstate.Source) bool {
	return a != nil && b != nil && readsArray(a) && a.Buffer == b.Buffer && a.Step() == b.Step() && distance(a.Offset, b.Offset) < a.Step()
}

func distance(a, b int) int { return max(a-b, b-a) }

func (s *subject) purposeOf(input *glstate.Variable, source *glstate.Source) Purpose {
	if !readsArray(source) {
		return Purpose{}
	}
	purpose := Purpose{
		PerInstance: s.isPerInstance(input, source), Components: s.componentsOf(input, source),
		Integer: input.IsInteger(), Floats: !input.IsInteger() && holdsFloatsAsIntegers(source),
	}
	if s.readsMesh(input, source) {
		purpose.MeshBuffer = s.mesh.Buffer.Label
	}
	return purpose
}

// isPerInstance agrees with the divisor unless there is evidence against it.
func (s *subject) isPerInstance(input *glstate.Variable, source *glstate.Source) bool {
	held := source.Elements()
	switch {
	case source == s.mesh:
		return false
	case input.Columns > 1 && slices.ContainsFunc(s.columns(input), func(column glstate.Source) bool { return column.Divisor > 0 }):
		return true
	case areInterleaved(source, s.mesh):
		return false
	case source.Divisor > 0:
		isLikeMesh := s.mesh != nil && held == s.meshElements() && held != s.needed(source)
		isOfInstances := isNamedForInstances(input) || s.shader.Places(input.Name) && !isNamedForSurfaces(input)
		return !isLikeMesh || isOfInstances || !s.isShort(source) && s.Instanced && !isNamedForSurfaces(input)
	case s.Instances < 2 || isNamedForSurfaces(input):
		return false
	}
	isWanted := s.landing.IsOnePlace && s.shader.Places(input.Name)
	if held == s.meshElements() {
		return isWanted && input.Columns > 1 || held == s.Instances && (isWanted || isNamed(input, "instance"))
	}
	hasRate := false
	s.eachRead(func(_ *glstate.Variable, _ int, other *glstate.Source) {
		hasRate = hasRate || other.Divisor > 0 && areInterleaved(source, other)
	})
	fitsInstances := held == s.Instances && held != s.vertices || held >= s.Instances && (held < s.vertices || isWanted)
	return hasRate || fitsInstances || input.Type == "mat4" || isNamed(input, "instance")
}

// sharesBytesWithMesh reports whether a location reads within the part of a buffer that has the mesh.
func (s *subject) sharesBytesWithMesh(source *glstate.Source) bool {
	if s.mesh == nil || source == s.mesh || source.Buffer != s.mesh.Buffer || s.mesh.Divisor > 0 {
		return false
	}
	meshStart, _ := s.mesh.Range(s.firstVertex)
	_, meshEnd := s.mesh.Range(s.vertices - 1)
	start, _ := source.Range(source.Element(s.firstVertex, 0))
	_, end := source.Range(s.needed(source) - 1)
	return start < meshEnd && meshStart < end || areInterleaved(source, s.mesh)
}

// readsMesh reports whether a location reads the mesh, in place of data of its own.
func (s *subject) readsMesh(input *glstate.Variable, source *glstate.Source) bool {
	switch {
	case !s.sharesBytesWithMesh(source):
		return false
	case input.Columns > 1:
		// A mesh may have a matrix for each vertex, beside its position.
		return source.Divisor > 0 || !areInterleaved(source, s.mesh) || !s.isInOnePiece(input)
	case source.Divisor == 0:
		return false
	case !areInterleaved(source, s.mesh):
		return true
	case source.Offset == s.mesh.Offset:
		// A program may put an instance on each vertex of the mesh.
		return s.isShort(source) || s.spareFor(source.Step()*s.needed(source), true) != nil
	}
	return isNamedForInstances(input) || s.shader.Places(input.Name) && !isNamedForSurfaces(input)
}

// componentsOf is how many the data has, or 0 if GL may be meant to fill in the rest.
func (s *subject) componentsOf(input *glstate.Variable, source *glstate.Source) int {
	if input.Columns > 1 {
		// A program may leave out a matrix's last row, and then packs the rest.
		if isPacked := source.Step() == input.Columns*source.Bytes() && len(source.Data)%source.Step() == 0; isPacked && len(source.Data) != s.needed(source)*input.Bytes() {
			return 0
		}
		return input.Size
	}
	whole, isAlone := input.Size*glstate.BytesOf(source.Type), len(s.recordOf(source)) == 1
	isSizedForWhole := len(source.Data) == s.needed(source)*whole && s.needed(source) > 1
	if source.Divisor > 0 && isAlone && (source.Step() != whole && isSizedForWhole || source.Step() == whole && input.Size == 3) {
		return input.Size
	}
	return 0
}

// doubtSetUp speaks of an input whose rate or format is set up in a way that could be meant.
func (s *subject) doubtSetUp(input *glstate.Variable) {
	source := &s.columns(input)[0]
	held, at := source.Elements(), s.Attribute(input.Location).PointerAt
	switch {
	case source.Divisor > 0 && !s.Instanced && held > 1:
		s.doubt(about(input, "notInstanced", "call", s.Call, "found", held), "")
	case source.Divisor > 0 && s.sharesBytesWithMesh(source):
		s.doubt(about(input, "meshBoundMaybe", "found", source.Buffer.Label), at)
	case source.Divisor > 0 && s.mesh != nil && held == s.meshElements() && held != s.needed(source) && !s.shader.Places(input.Name):
		s.doubt(about(input, "perInstanceMaybe", "found", held), at)
	case source.Divisor == 0 && s.mesh != nil && s.Instances > 1 && source.Buffer != s.mesh.Buffer &&
		held >= s.Instances && held != s.meshElements() && held != s.vertices:
		s.doubt(about(input, "perVertexMaybe", "found", held, "vertices", s.vertices), at)
	case source.Type == webgl.UNSIGNED_BYTE && !source.Normalized && !source.Integer && isNamed(input, "col", "tint"):
		s.doubt(about(input, "notNormalizedMaybe"), at)
	case source.Divisor > 0 && source.Step() == 8 && source.Size == 2 && 2*held == 3*s.needed(source) && held > 6:
		s.doubt(about(input, "threeFloatsMaybe"), at)
	}
}
