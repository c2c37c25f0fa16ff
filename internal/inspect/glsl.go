package inspect

import (
	"slices"
	"sort"
	"strings"

	"instancinglab/internal/glstate"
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
	modeUpTo
	modeHidden
)

// modeDefines gives the shaders the same numbers.
const modeDefines = `
#undef main
#define INSPECT_INSTANCES 1
#define INSPECT_VERTICES 2
#define INSPECT_TINT 3
#define INSPECT_RING 4
#define INSPECT_UP_TO 5
#define INSPECT_HIDDEN 6
`

const anyVertex = -1

// order is the uniform inspectOrder of shaders/inspect.vert.
type order struct {
	mode             mode
	instance, vertex int
	// extent is the ring's size, or with modeUpTo the last vertex that is shown.
	extent int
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
	gl.Uniform4i(*l.uniform, int(next.mode), next.instance, next.vertex, next.extent)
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
func declared(source, qualifier string) (found []glstate.Variable) {
	for statement := range strings.SplitSeq(withoutComments(source), ";") {
		// Whatever comes before a bracket is a layout, or another declaration.
		words := strings.Fields(statement[strings.LastIndexAny(statement, "){}")+1:])
		for index := 0; index+2 < len(words); index++ {
			if words[index] == qualifier {
				found = append(found, glstate.NewVariable(words[len(words)-1], words[len(words)-2], 0))
			}
		}
	}
	return found
}

// blockMember is the first member of the first uniform block.
func blockMember(code string) (member glstate.Variable, found bool) {
	for statement := range strings.SplitSeq(code, ";") {
		head, body, _ := strings.Cut(statement, "{")
		if words := strings.Fields(body); len(words) >= 2 && strings.Contains(head, "uniform ") {
			return glstate.NewVariable(words[len(words)-1], words[len(words)-2], 0), true
		}
	}
	return glstate.Variable{}, false
}

// vertexShader is that of a linked program.
type vertexShader struct {
	handle webgl.Program
	source string
	// inputs is nil until they are asked for.
	inputs glstate.Inputs
}

// inputsOf asks GL where each declared input is, which also settles #ifdef. They are
// in the order of their locations.
func (v *vertexShader) inputsOf(gl *webgl.Context) glstate.Inputs {
	if v.inputs != nil {
		return v.inputs
	}
	v.inputs = glstate.Inputs{}
	for _, input := range declared(v.source, "in") {
		input.Location = gl.GetAttribLocation(v.handle, input.Name)
		// Both branches of an #ifdef may declare it.
		v.inputs = slices.DeleteFunc(v.inputs, func(earlier glstate.Variable) bool { return earlier.Location == input.Location })
		if input.Location >= 0 && input.Location+input.Columns <= glstate.Locations {
			v.inputs = append(v.inputs, input)
		}
	}
	sort.Slice(v.inputs, func(a, b int) bool { return v.inputs[a].Location < v.inputs[b].Location })
	return v.inputs
}
