package glstate

import "strings"

// Variable is an input or a uniform of a shader.
type Variable struct {
	Name, Type string
	// It has Columns columns of Size components. An input takes a location for each
	// column, from Location on.
	Location, Columns, Size int
}

// NewVariable works out a variable's shape from its GLSL type, such as vec3 or mat4x3.
func NewVariable(name, glslType string, location int) Variable {
	variable := Variable{Name: name, Type: glslType, Location: location, Columns: 1, Size: 1}
	digit := func(at int) (int, bool) { return int(glslType[at] - '0'), glslType[at] >= '2' && glslType[at] <= '4' }
	if len(glslType) < len("vec2") {
		return variable
	}
	if size, sized := digit(len(glslType) - 1); sized {
		variable.Size = size
	}
	if columns, sized := digit(len("mat")); sized && strings.HasPrefix(glslType, "mat") {
		variable.Columns = columns
	}
	return variable
}

// IsInteger reports whether its components are ints or uints.
func (v *Variable) IsInteger() bool {
	return strings.HasPrefix(v.Type, "i") || strings.HasPrefix(v.Type, "u")
}

// Bytes is its size, in components of four bytes with no padding.
func (v *Variable) Bytes() int { return 4 * v.Columns * v.Size }

// Inputs are those of a vertex shader.
type Inputs []Variable

// At is the input that reads a location, or nil.
func (inputs Inputs) At(location int) *Variable {
	for index := range inputs {
		if input := &inputs[index]; location >= input.Location && location < input.Location+input.Columns {
			return input
		}
	}
	return nil
}
