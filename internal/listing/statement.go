package listing

import (
	"strconv"

	"instancinglab/webgl"
)

// Statement writes a call whose arguments are already code, in C++ or JavaScript. The name is WebGL's.
func (l Language) Statement(name string, args ...string) string {
	if l == CPP {
		return called("gl"+capitalised(name), args...) + ";"
	}
	return called("gl."+name, args...) + ";"
}

// Constant writes one of GL's, given without its prefix.
func (l Language) Constant(name string) string {
	if l == CPP {
		return "GL_" + name
	}
	return "gl." + name
}

// Mode writes the first argument of a draw.
func (l Language) Mode(mode webgl.Enum) string {
	if int(mode) < len(primitives) {
		return l.Constant(primitives[mode])
	}
	return strconv.Itoa(int(mode))
}

// Boolean writes a GLboolean.
func (l Language) Boolean(value bool) string {
	if l == CPP {
		return map[bool]string{true: "GL_TRUE", false: "GL_FALSE"}[value]
	}
	return strconv.FormatBool(value)
}

// Offset writes a place in a buffer, which OpenGL takes as a pointer.
func (l Language) Offset(offset int) string {
	if l == CPP {
		return asPointer(strconv.Itoa(offset))
	}
	return strconv.Itoa(offset)
}
