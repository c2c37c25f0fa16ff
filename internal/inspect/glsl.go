package inspect

import (
	"strconv"
	"strings"

	"instancinglab/shaders"
	"instancinglab/webgl"
)

// mode is what a marked program does besides its own work. Zero is nothing.
type mode int

const (
	modeInstances mode = iota + 1
	modeVertices
	modeTint
	modeRing
)

// modeDefines gives the shaders the same numbers.
const modeDefines = `
#undef main
#define INSPECT_INSTANCES 1
#define INSPECT_VERTICES 2
#define INSPECT_TINT 3
#define INSPECT_RING 4
`

const anyVertex = -1

// order is the uniform inspectOrder of shaders/inspect.vert.
type order struct {
	mode                       mode
	instance, vertex, ringSize int
}

// order sets the uniform of the program in use. An order that stands is not
// repeated, so with nothing selected a frame has no calls but its own.
func (l *linked) order(gl *webgl.Context, next order) {
	if !l.marked || next == l.ordered {
		return
	}
	if l.uniform == nil {
		uniform := gl.GetUniformLocation(l.handle, "inspectOrder")
		l.uniform = &uniform
	}
	gl.Uniform4i(*l.uniform, int(next.mode), next.instance, next.vertex, next.ringSize)
	l.ordered = next
}

// withMarks wraps each shader's main in the inspector's.
func withMarks(source Shaders) Shaders {
	wrap := func(shader, wrapper string) string {
		version, rest, _ := strings.Cut(shader, "\n")
		return version + "\n#define main inspectedMain\n" + rest + "\n" + modeDefines + wrapper
	}
	output := "fragColor"
	if outputs := declared(source.Fragment, "out"); len(outputs) > 0 {
		output = outputs[0].Name
	}
	return Shaders{
		wrap(source.Vertex, shaders.File("inspect.vert")),
		wrap(source.Fragment, "#define INSPECT_COLOR "+output+"\n"+shaders.File("inspect.frag")),
	}
}

func withoutMarks(shader string) string {
	own, _, _ := strings.Cut(shader, modeDefines)
	return own
}

// withoutMarkers drops the comments that say which lines the page shows.
func withoutMarkers(source string) string {
	var kept strings.Builder
	for line := range strings.Lines(source) {
		if trimmed := strings.TrimSpace(line); !strings.HasPrefix(trimmed, "// [show") && trimmed != "// [end]" {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// Variable is the shader's variable at a location. It has no Name if the shader
// does not read the location.
type Variable struct {
	Name, Type string
	// A matrix takes Columns locations, of which this is number Column.
	Column, Columns int
}

func withoutComments(source string) string {
	var code strings.Builder
	for line := range strings.Lines(source) {
		line, _, _ = strings.Cut(line, "//")
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			code.WriteString(line + " ")
		}
	}
	return code.String()
}

// declared finds declarations such as "in highp vec3 name;" by their qualifier.
func declared(source, qualifier string) (found []Variable) {
	for statement := range strings.SplitSeq(withoutComments(source), ";") {
		// Whatever comes before a bracket is a layout, or another declaration.
		words := strings.Fields(statement[strings.LastIndexAny(statement, "){}")+1:])
		for index := 0; index+2 < len(words); index++ {
			if words[index] == qualifier {
				found = append(found, Variable{Name: words[len(words)-1], Type: words[len(words)-2], Columns: 1})
			}
		}
	}
	return found
}

// blockMember is the first member of the first uniform block.
func blockMember(code string) (member Variable, found bool) {
	for statement := range strings.SplitSeq(code, ";") {
		head, body, _ := strings.Cut(statement, "{")
		if words := strings.Fields(body); len(words) >= 2 && strings.Contains(head, "uniform ") {
			return Variable{Name: words[len(words)-1], Type: words[len(words)-2]}, true
		}
	}
	return Variable{}, false
}

// bytesOf is the size of a scalar, a vector or a square matrix.
func bytesOf(kind string) int {
	side, err := strconv.Atoi(kind[len(kind)-1:])
	switch {
	case err != nil || side == 0:
		return 4
	case strings.HasPrefix(kind, "mat"):
		return 4 * side * side
	default:
		return 4 * side
	}
}

// vertexShader is that of a linked program.
type vertexShader struct {
	handle webgl.Program
	source string
	inputs *[locations]Variable
}

// inputsOf asks GL where each declared input is, which also settles #ifdef.
func (v *vertexShader) inputsOf(gl *webgl.Context) *[locations]Variable {
	if v.inputs != nil {
		return v.inputs
	}
	v.inputs = new([locations]Variable)
	for _, input := range declared(v.source, "in") {
		if size, isMatrix := strings.CutPrefix(input.Type, "mat"); isMatrix && size != "" {
			input.Columns, _ = strconv.Atoi(size[:1])
		}
		first := gl.GetAttribLocation(v.handle, input.Name)
		for ; first >= 0 && input.Column < input.Columns && first+input.Column < locations; input.Column++ {
			v.inputs[first+input.Column] = input
		}
	}
	return v.inputs
}
