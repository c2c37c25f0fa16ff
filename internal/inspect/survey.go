package inspect

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/webgl"
)

// Via is the way that an input reaches the vertex shader.
type Via string

// The ways into a vertex shader.
const (
	ViaAttribute Via = "attribute"
	// ViaConstant is a location with no buffer behind it: every run reads (0, 0, 0, 1).
	ViaConstant Via = "constant"
	ViaUniform  Via = "uniform"
	ViaBlock    Via = "block"
	ViaTexture  Via = "texture"
	ViaBuiltIn  Via = "builtin"
)

// Input is one input of the vertex shader.
type Input struct {
	Name, Type string
	Via        Via
	// These apply to attributes, which take Columns locations from Location on.
	// Those with divisor 0 are per vertex; every other input is per instance.
	Location, Columns, Divisor, Stride int
	// InMatrix is set for a matrix, and for a column listed apart from the others.
	InMatrix bool
	Buffer   string
	// The draw has Elements of Bytes each to read. Both are 0 where the calls do not tell.
	Elements, Bytes int
}

// Survey follows the calls, and says where the first draw of a frame's subject
// gets its data. Unlike an Inspector it is cheap enough to be always on, and it
// too is as true of a wrong set-up as of a right one.
type Survey struct {
	state    state
	programs map[*webgl.Object]*vertexShader
	linking  *vertexShader
	// sizes are those of the buffers, in bytes.
	sizes map[*webgl.Object]int

	// While looking is set, first collects what the next draw is given.
	looking bool
	first   firstDraw
}

type firstDraw struct {
	drawCall
	shader   *vertexShader
	pointers [locations]pointer
	// uniform is the last that carried per-instance data, if any did.
	uniform                  *webgl.Object
	uniformBytes, blockBytes int
}

// NewSurvey starts on a context that has just been reset.
func NewSurvey() *Survey {
	return &Survey{state: newState(), programs: map[*webgl.Object]*vertexShader{}, sizes: map[*webgl.Object]int{}}
}

// Enter says what the calls that follow are for.
func (s *Survey) Enter(phase Phase) {
	if s.looking = phase == Subject; s.looking {
		s.first = firstDraw{}
	}
}

// Watch takes every call.
func (s *Survey) Watch(call *webgl.Call) {
	s.state.apply(call)
	switch args := call.Args; call.Name {
	case "createProgram":
		s.linking = &vertexShader{handle: webgl.Program{Object: call.Result}}
		s.programs[call.Result] = s.linking
	case "shaderSource":
		// A program's vertex shader comes before its fragment shader.
		if s.linking != nil {
			s.linking.source, s.linking = withoutMarks(args[1].Text), nil
		}
	case "bufferData":
		if webgl.Enum(args[0].Number) == webgl.ARRAY_BUFFER {
			s.sizes[s.state.arrayBuffer] = int(args[1].Number) + len(args[1].Data)
		}
	case "deleteProgram", "deleteBuffer":
		delete(s.programs, args[0].Object)
		delete(s.sizes, args[0].Object)
	default:
		if s.looking {
			s.look(call)
		}
	}
}

func (s *Survey) look(call *webgl.Call) {
	switch args := call.Args; {
	case call.Name == "bindBufferRange":
		s.first.blockBytes = int(args[4].Number)
	case strings.HasPrefix(call.Name, "uniform") && args[0].Object != nil && args[0].Object.PerInstance:
		s.first.uniform, s.first.uniformBytes = args[0].Object, len(args[len(args)-1].Data)
	// A draw that only feeds a buffer is not the picture's.
	case (strings.HasPrefix(call.Name, "draw") || isMultiDraw(call)) && !s.state.discarding:
		s.first.drawCall, s.first.shader, s.first.pointers = drawOf(call), s.programs[s.state.program], s.state.array.pointers
		s.looking = false
	}
}

// Inputs are those of the latest subject's first draw, if it had one.
func (s *Survey) Inputs(gl *webgl.Context) (inputs []Input) {
	shader := s.first.shader
	if shader == nil {
		return nil
	}
	variables := shader.inputsOf(gl)
	for location, variable := range variables {
		if variable.Name != "" && variable.Column == 0 {
			inputs = append(inputs, s.attribute(variable, location)...)
		}
	}
	return append(inputs, s.first.others(withoutComments(shader.source))...)
}

// attribute lists a matrix's columns apart unless they were set up alike.
func (s *Survey) attribute(variable Variable, location int) []Input {
	var columns []Input
	for _, p := range s.first.pointers[location:min(location+variable.Columns, locations)] {
		column := Input{Name: variable.Name, Type: variable.Type, Via: ViaConstant, Location: location, Columns: 1, InMatrix: variable.Columns > 1}
		if p.enabled && p.buffer != nil {
			column.Via, column.Buffer, column.Divisor = ViaAttribute, p.buffer.Label, p.divisor
			column.Bytes = p.size * widthOf(p.kind)
			column.Stride, column.Elements = p.step(), s.elements(&p)
		}
		columns = append(columns, column)
	}
	if whole := columns[0]; !slices.ContainsFunc(columns, func(column Input) bool { return column != whole }) {
		whole.Columns, whole.Bytes = len(columns), len(columns)*whole.Bytes
		return []Input{whole}
	}
	for index := range columns {
		column := &columns[index]
		column.Name, column.Type = column.Name+"["+strconv.Itoa(index)+"]", "vec"+column.Type[len(column.Type)-1:]
		column.Location += index
	}
	return columns
}

// elements is how many the draw reads. Indices may name any that the buffer holds.
func (s *Survey) elements(p *pointer) int {
	held := max(s.sizes[p.buffer]-p.offset-p.size*widthOf(p.kind)+p.step(), 0) / p.step()
	switch draw := &s.first; {
	case p.divisor > 0:
		return min((draw.instances+p.divisor-1)/p.divisor, held)
	case draw.indexKind == 0:
		return min(draw.count, held)
	default:
		return held
	}
}

// others are the inputs that are not attributes, and that tell instances apart.
func (d *firstDraw) others(code string) (inputs []Input) {
	sized := func(variable Variable, via Via, bytes int) Input {
		input := Input{Name: variable.Name, Type: variable.Type, Via: via, Elements: 1, Bytes: bytesOf(variable.Type)}
		if name, _, isArray := strings.Cut(variable.Name, "["); isArray {
			input.Name, input.Elements = name+"[]", bytes/input.Bytes
		}
		return input
	}
	for _, uniform := range declared(code, "uniform") {
		name, _, _ := strings.Cut(uniform.Name, "[")
		if d.uniform != nil && name == d.uniform.Label {
			inputs = append(inputs, sized(uniform, ViaUniform, d.uniformBytes))
		} else if strings.Contains(code, "texelFetch("+name+",") {
			inputs = append(inputs, Input{Name: name, Type: uniform.Type, Via: ViaTexture})
		}
	}
	if member, found := blockMember(code); found && d.blockBytes > 0 {
		inputs = append(inputs, sized(member, ViaBlock, d.blockBytes))
	}
	if strings.Contains(code, "gl_InstanceID") {
		inputs = append(inputs, Input{Name: "gl_InstanceID", Type: "int", Via: ViaBuiltIn})
	}
	return inputs
}
