package capture

import (
	"math"
	"slices"
	"strconv"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/diagnose/glsl"
	"instancinglab/internal/glstate"
)

// GL's limits are lower.
const mostInputs, mostElements = 64, 1 << 20

// typeNames has the GLSL types by their numbers in GL. The others are samplers, images and doubles.
var typeNames = map[int]string{
	0x1404: "int", 0x1405: "uint", 0x1406: "float", 0x8B56: "bool",
	0x8B50: "vec2", 0x8B51: "vec3", 0x8B52: "vec4", 0x8B53: "ivec2", 0x8B54: "ivec3", 0x8B55: "ivec4",
	0x8B57: "bvec2", 0x8B58: "bvec3", 0x8B59: "bvec4", 0x8DC6: "uvec2", 0x8DC7: "uvec3", 0x8DC8: "uvec4",
	0x8B5A: "mat2", 0x8B5B: "mat3", 0x8B5C: "mat4",
	0x8B65: "mat2x3", 0x8B66: "mat2x4", 0x8B67: "mat3x2", 0x8B68: "mat3x4", 0x8B69: "mat4x2", 0x8B6A: "mat4x3",
}

// stageOf is "" for 0.
func stageOf(number int) string {
	if name, known := map[int]string{0: "", 0x8B31: "vertex", 0x8B30: "fragment"}[number]; known {
		return name
	}
	return "other"
}

func (r *reader) program(o *object) *diagnose.Program {
	program := &diagnose.Program{Label: "program" + strconv.Itoa(o.number("id"))}
	sources := map[string]string{}
	for _, shader := range objects(o, "shaders", mostInputs, func(each *object) [2]string {
		return [2]string{stageOf(each.number("stage")), each.text("source")}
	}) {
		sources[shader[0]] += shader[1] + "\n"
		r.Bytes += len(shader[1])
	}
	program.Vertex, program.Fragment = glsl.Read(sources["vertex"]), glsl.Read(sources["fragment"])
	program.HasLaterStage = sources["other"] != ""

	program.Inputs = slices.Concat(objects(o, "inputs", mostInputs, readInput)...)
	slices.SortStableFunc(program.Inputs, func(a, b glstate.Variable) int { return a.Location - b.Location })
	bytes := 0
	program.Uniforms = objects(o, "uniforms", math.MaxInt, func(each *object) diagnose.Uniform {
		uniform := diagnose.Uniform{
			Variable: glstate.NewVariable(each.word("name"), typeNames[each.number("type")], bytes),
			Elements: each.whole("size", 1, mostElements),
		}
		bytes += uniform.Elements * uniform.Bytes()
		return uniform
	})
	return program
}

// readInput gives an input for each element of an array.
func readInput(o *object) (inputs []glstate.Variable) {
	input := glstate.NewVariable(o.word("name"), typeNames[o.number("type")], o.whole("location", 0, mostInputs))
	for range o.whole("size", 1, mostInputs) {
		inputs = append(inputs, input)
		input.Location += input.Columns
	}
	return inputs
}

func uniformBytes(program *diagnose.Program) int {
	if program == nil || len(program.Uniforms) == 0 {
		return 0
	}
	last := program.Uniforms[len(program.Uniforms)-1]
	return last.Location + last.Elements*last.Bytes()
}
