package machine

import (
	"strings"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// function is one of GL's, with the arguments that each language takes. WebGL's
// may take more.
type function struct {
	name                string
	inC, inWebGL, extra int
}

var functions = []function{
	{"bindVertexArray", 1, 1, 0}, {"bindBuffer", 2, 2, 0}, {"bufferData", 4, 3, 2}, {"bufferSubData", 4, 3, 2},
	{"enableVertexAttribArray", 1, 1, 0}, {"disableVertexAttribArray", 1, 1, 0},
	{"vertexAttribPointer", 6, 6, 0}, {"vertexAttribDivisor", 2, 2, 0},
	{"drawArrays", 3, 3, 0}, {"drawArraysInstanced", 4, 4, 0}, {"drawElements", 4, 4, 0}, {"drawElementsInstanced", 5, 5, 0},
	{"useProgram", 1, 1, 0}, {"getUniformLocation", 2, 2, 0}, {"getAttribLocation", 2, 2, 0},
	{"uniform1i", 2, 2, 0}, {"uniform1f", 2, 2, 0}, {"uniform2f", 3, 3, 0}, {"uniform3f", 4, 4, 0}, {"uniform4f", 5, 5, 0},
	{"uniform2fv", 3, 2, 0}, {"uniform3fv", 3, 2, 0}, {"uniform4fv", 3, 2, 0}, {"uniformMatrix4fv", 4, 3, 2},
	// The rest are the same in both languages.
	{"genBuffers", 2, -1, 0}, {"genVertexArrays", 2, -1, 0}, {"deleteBuffers", 2, -1, 0}, {"deleteVertexArrays", 2, -1, 0},
	{"createBuffer", -1, 0, 0}, {"createVertexArray", -1, 0, 0}, {"deleteBuffer", -1, 1, 0}, {"deleteVertexArray", -1, 1, 0},
}

// passed are calls and constants of a frame that are the Lab's business here. They
// are accepted, and do nothing.
const (
	// Each call ends in the number of its arguments.
	passedCalls = "activeTexture1 bindTexture2 texParameteri3 pixelStorei2 generateMipmap1 clear1 clearColor4 clearDepth1 enable1 disable1 " +
		"viewport4 scissor4 flush0 finish0 getError0 checkError0 blendFunc2 blendFuncSeparate4 blendEquation1 blendEquationSeparate2 " +
		"blendColor4 depthFunc1 depthMask1 cullFace1 frontFace1 polygonMode2 polygonOffset2 lineWidth1 hint2"
	passedConstants = "TEXTURE0 TEXTURE1 TEXTURE_2D TEXTURE_MIN_FILTER TEXTURE_MAG_FILTER TEXTURE_WRAP_S TEXTURE_WRAP_T LINEAR NEAREST " +
		"LINEAR_MIPMAP_LINEAR REPEAT CLAMP_TO_EDGE UNPACK_ALIGNMENT COLOR_BUFFER_BIT DEPTH_BUFFER_BIT STENCIL_BUFFER_BIT DEPTH_TEST CULL_FACE " +
		"BLEND MULTISAMPLE SCISSOR_TEST ONE SRC_ALPHA ONE_MINUS_SRC_ALPHA FUNC_ADD LESS LEQUAL BACK FRONT FRONT_AND_BACK CW CCW FILL LINE"
	// passedValue is that of all those constants. No call that is run accepts it.
	passedValue = 0x7000
	// modes are in the order of their values.
	modes = "POINTS LINES LINE_LOOP LINE_STRIP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN"
)

var constants = []webgl.Enum{
	webgl.ARRAY_BUFFER, webgl.ELEMENT_ARRAY_BUFFER, webgl.STATIC_DRAW, webgl.DYNAMIC_DRAW, webgl.STREAM_DRAW,
	webgl.BYTE, webgl.UNSIGNED_BYTE, webgl.SHORT, webgl.UNSIGNED_SHORT, webgl.INT, webgl.UNSIGNED_INT, webgl.FLOAT,
}

func nothing(*script.Call) script.Value { return script.Integer(0) }

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// AddNames adds GL's names in one language to a task's.
func (m *Machine) AddNames(names map[string]script.Value, javaScript bool) {
	m.inC = !javaScript
	gl := script.Record{}
	add := func(name, inC string, value script.Value) {
		if gl[name] = value; m.inC {
			names[inC] = value
		}
	}
	constant := func(name string, value int) { add(name, "GL_"+name, script.Integer(value)) }
	for _, each := range constants {
		constant(each.String(), int(each))
	}
	for value, name := range strings.Fields(modes) {
		constant(name, value)
	}
	for _, name := range strings.Fields(passedConstants) {
		constant(name, passedValue)
	}
	for _, name := range strings.Fields("NO_ERROR ZERO FALSE") {
		constant(name, 0)
	}
	for _, entry := range strings.Fields(passedCalls) {
		name, count := entry[:len(entry)-1], int(entry[len(entry)-1]-'0')
		add(name, "gl"+capital(name), script.Function(func(call *script.Call) script.Value {
			call.Takes(count, max(count, len(call.Args)*truth(javaScript)))
			return nothing(call)
		}))
	}
	for _, f := range functions {
		if m.inC && f.inC >= 0 {
			names["gl"+capital(f.name)] = m.function(f.name, f.inC, f.inC)
		} else if f.inWebGL >= 0 {
			gl[f.name] = m.function(f.name, f.inWebGL, f.inWebGL+f.extra)
		}
	}
	m.known = map[string]bool{}
	for name := range gl {
		m.known["gl."+name] = !m.inC
	}
	for name := range names {
		m.known[name] = true
	}
	if m.inC {
		constant("TRUE", 1)
		constant("DOUBLE", int(webgl.DOUBLE))
		return
	}
	size := script.Record{"width": 800.0, "height": 600.0}
	names["gl"], gl["canvas"], gl["drawingBufferWidth"], gl["drawingBufferHeight"] = gl, size, size["width"], size["height"]
}

func (m *Machine) function(name string, least, most int) script.Function {
	return func(call *script.Call) script.Value {
		if len(call.Args) > most && !m.inC {
			// JavaScript drops them in silence.
			m.Doubt = script.NewProblem(call.Line, "arguments", "name", call.Name, "wanted", most, "found", len(call.Args))
			call.Args = call.Args[:most]
		}
		m.enter(call, least, most)
		return m.dispatch(name, call)
	}
}

func (m *Machine) enter(call *script.Call, least, most int) {
	call.Takes(least, most)
	if m.calls++; m.calls > MostCalls {
		script.Fail("tooManyCalls", "most", MostCalls)
	}
	m.call = *call
}

// Shader is a program as the tutorials' Shader class offers it. It passes for the
// program itself too.
func (m *Machine) Shader(program *Object) script.Record {
	use := script.Function(func(call *script.Call) script.Value {
		m.enter(call, 0, 0)
		m.UseProgram(program)
		return script.Integer(0)
	})
	record := script.Record{"ID": script.Integer(program.Name), "use": use, "Use": use}
	for _, typeName := range uniformTypes {
		record["set"+capital(typeName)] = script.Function(func(call *script.Call) script.Value {
			m.enter(call, 2, 5)
			m.set(program.Uniform(call.Text(0)), typeName, m.uniformValues(call))
			return script.Integer(0)
		})
	}
	return record
}

// uniformValues are those after a uniform's name: numbers, a vector or a matrix, or in JavaScript an array.
func (m *Machine) uniformValues(call *script.Call) []float32 {
	if m.inC || call.IsNumber(1) {
		return call.Numbers(1)
	}
	return call.Values(1)
}
