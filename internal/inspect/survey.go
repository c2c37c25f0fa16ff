package inspect

import (
	"slices"
	"strconv"
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// Via is the way that an input reaches the vertex shader.
type Via string

// The ways into a vertex shader.
const (
	ViaAttribute Via = "attribute"
	// ViaConstant is a location that is not enabled: every run reads (0, 0, 0, 1).
	ViaConstant Via = "constant"
	// ViaNothing is one that is enabled and has no buffer.
	ViaNothing Via = "nothing"
	ViaUniform Via = "uniform"
	ViaBlock   Via = "block"
	ViaTexture Via = "texture"
	ViaBuiltIn Via = "builtin"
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

// mostInstancesRead is as many as a display has room for.
const mostInstancesRead = 100

func (input *Input) reads(instances int) (elements []int) {
	// An array in a uniform, a block or a texture is indexed by gl_InstanceID.
	stepping := glstate.Pointer{Divisor: 1}
	switch {
	case input.Columns > 0 && input.Divisor == 0:
		return nil
	case input.Columns > 0:
		stepping.Divisor = input.Divisor
	case input.Via == ViaUniform && input.Elements == 1:
		return make([]int, instances)
	}
	for instance := range instances {
		elements = append(elements, stepping.Element(0, instance))
	}
	return elements
}

// Survey follows the calls, and says where the first draw of a frame's subject
// gets its data. Unlike an Inspector it is cheap enough to be always on, and it
// too is as true of a wrong set-up as of a right one.
type Survey struct {
	// RecordsCommands has the first calls of each frame kept.
	RecordsCommands bool
	log             commandLog

	state    glstate.Tracker
	programs map[*webgl.Object]*vertexShader
	linking  *vertexShader

	// While looking is set, first collects what the next draw is given.
	looking bool
	first   firstDraw
}

type firstDraw struct {
	glstate.DrawCall
	shader *vertexShader
	array  glstate.VertexArray
	// uniform is the last that carried per-instance data, if any did.
	uniform                  *webgl.Object
	uniformBytes, blockBytes int
}

// NewSurvey starts on a context that has just been reset.
func NewSurvey() *Survey {
	return &Survey{state: glstate.NewTracker(), programs: map[*webgl.Object]*vertexShader{}}
}

// Enter says what the calls that follow are for.
func (s *Survey) Enter(phase Phase) {
	if s.looking = phase == Subject; s.looking {
		s.first, s.log = firstDraw{}, commandLog{}
	}
	s.log.isOpen = s.looking && s.RecordsCommands
}

// IsLooking reports whether it needs the draws and uniforms that come next. Otherwise
// it follows only the calls that change state.
func (s *Survey) IsLooking() bool { return s.looking || s.log.isOpen }

// Watch takes every call. isMark says that an inspector has added it.
func (s *Survey) Watch(call *webgl.Call, isMark bool) {
	s.state.Follow(call)
	if s.log.isOpen && !isMark {
		s.log.add(call, s.state.Array)
	}
	switch args := call.Args; call.Name {
	case "createProgram":
		s.linking = &vertexShader{handle: webgl.Program{Object: call.Result}}
		s.programs[call.Result] = s.linking
	case "shaderSource":
		// A program's vertex shader comes before its fragment shader.
		if s.linking != nil {
			s.linking.source, s.linking = withoutMarks(args[1].Text), nil
		}
	case "deleteProgram":
		delete(s.programs, args[0].Object)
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
	case isDraw(call) && !s.state.Discarding:
		s.first.DrawCall, s.first.shader, s.first.array = glstate.DrawCallOf(call), s.programs[s.state.Program], *s.state.Array
		s.looking = false
	}
}

// FirstDraw is the first draw that paints a frame's subject.
type FirstDraw struct {
	Inputs []Input
	// Program is a label.
	Program string
	// Reads has, for each input, the element that each of the first instances reads. It is
	// empty for an input that advances with the vertex.
	Reads [][]int
}

// First is that of the latest frame. It has no Inputs if there was no such draw.
func (s *Survey) First(gl *webgl.Context) FirstDraw {
	first := FirstDraw{Inputs: s.inputs(gl)}
	if s.first.shader != nil {
		first.Program = s.first.shader.handle.Label
	}
	for _, input := range first.Inputs {
		first.Reads = append(first.Reads, input.reads(min(s.first.Instances, mostInstancesRead)))
	}
	return first
}

func (s *Survey) inputs(gl *webgl.Context) (inputs []Input) {
	shader := s.first.shader
	if shader == nil {
		return nil
	}
	for _, variable := range shader.inputsOf(gl) {
		inputs = append(inputs, s.attribute(variable)...)
	}
	return append(inputs, s.first.others(withoutComments(shader.source))...)
}

// attribute lists a matrix's columns apart unless they were set up alike.
func (s *Survey) attribute(variable glstate.Variable) []Input {
	var columns []Input
	for _, p := range s.first.array.Pointers[variable.Location:][:variable.Columns] {
		column := Input{Name: variable.Name, Type: variable.Type, Via: ViaConstant, Location: variable.Location, Columns: 1, InMatrix: variable.Columns > 1}
		if p.LacksBuffer() {
			column.Via = ViaNothing
		} else if p.Enabled {
			column.Via, column.Buffer, column.Divisor = ViaAttribute, p.Buffer.Label, p.Divisor
			column.Bytes, column.Stride, column.Elements = p.Bytes(), p.Step(), s.first.elements(&p)
		}
		columns = append(columns, column)
	}
	if whole := columns[0]; !slices.ContainsFunc(columns, func(column Input) bool { return column != whole }) {
		whole.Columns, whole.Bytes = len(columns), len(columns)*whole.Bytes
		return []Input{whole}
	}
	for index := range columns {
		column := &columns[index]
		column.Name, column.Type = column.Name+"["+strconv.Itoa(index)+"]", "vec"+strconv.Itoa(variable.Size)
		column.Location += index
	}
	return columns
}

// elements is how many the draw reads. Indices may name any that the buffer holds.
func (d *firstDraw) elements(p *glstate.Pointer) int {
	held, vertices := p.ElementsIn(p.Buffer.Size), d.Count
	if d.IndexType != 0 {
		vertices = held
	}
	return min(p.ElementsRead(vertices, d.Instances), held)
}

// others are the inputs that are not attributes, and that tell instances apart.
func (d *firstDraw) others(code string) (inputs []Input) {
	sized := func(variable glstate.Variable, via Via, bytes int) Input {
		input := Input{Name: variable.Name, Type: variable.Type, Via: via, Elements: 1, Bytes: variable.Bytes()}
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
