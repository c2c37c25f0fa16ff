package machine

import (
	"strings"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// dispatch takes the arguments of a reader's call apart, and gives its result.
func (m *Machine) dispatch(name string, call *script.Call) int {
	enum := func(index int) webgl.Enum { return webgl.Enum(call.Int(index)) }
	switch name {
	case "bindVertexArray":
		if array, fits := m.argument(0, Array); fits {
			m.BindArray(array)
		}
	case "bindBuffer":
		if buffer, fits := m.argument(1, Buffer); fits {
			m.BindBuffer(enum(0), buffer)
		}
	case "useProgram":
		if program, fits := m.argument(0, Program); fits {
			m.Use(program)
		}
	case "bufferData":
		m.bufferData(enum(0), call)
	case "bufferSubData":
		if m.inC {
			m.BufferSubData(enum(0), call.Int(1), m.sized(3, call.Int(2)))
		} else {
			m.BufferSubData(enum(0), call.Int(1), webgl.Bytes(m.part(2, 3)))
		}
	case "enableVertexAttribArray", "disableVertexAttribArray":
		m.Enable(call.Int(0), name[0] == 'e')
	case "vertexAttribPointer":
		m.Point(call.Int(0), call.Int(1), enum(2), call.Int(3) != 0, call.Int(4), call.Int(5))
	case "vertexAttribDivisor":
		m.Divide(call.Int(0), call.Int(1))
	case "drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced":
		m.draw(name, call)
	case "getUniformLocation", "getAttribLocation":
		return m.locate(name == "getUniformLocation", call.Text(1))
	default:
		if strings.HasPrefix(name, "uniform") {
			m.uniform(name, call)
		} else {
			return m.makeOrDelete(name, call)
		}
	}
	return 0
}

// argument is the object that an argument names, or nil for null. If it names no
// object of the kind, the call is refused.
func (m *Machine) argument(index int, kind Kind) (object *Object, fits bool) {
	if shader, is := m.call.Args[index].(script.Record); is {
		m.call.Args[index] = shader["ID"]
	}
	name := m.call.Int(index)
	if name == 0 || name == -1 && kind == Uniform {
		return nil, true
	}
	if object = m.named(name); object == nil || object.Kind != kind || object.deleted {
		m.refuse("not"+capital(string(kind))+"Object", "place", index+1)
		return nil, false
	}
	return object, true
}

func (m *Machine) named(name int) *Object {
	if index := name - firstName; index >= 0 && index < len(m.objects) {
		return m.objects[index]
	}
	return nil
}

func (m *Machine) bufferData(target webgl.Enum, call *script.Call) {
	switch {
	case m.inC && call.IsNumber(2) && call.Int(2) == 0:
		m.BufferData(target, call.Int(1), nil, webgl.Enum(call.Int(3)))
	case m.inC:
		data := m.sized(2, call.Int(1))
		m.BufferData(target, len(data), data, webgl.Enum(call.Int(3)))
	case call.IsNumber(1):
		m.BufferData(target, call.Int(1), nil, webgl.Enum(call.Int(2)))
	default:
		data := webgl.Bytes(m.part(1, 3))
		m.BufferData(target, len(data), data, webgl.Enum(call.Int(2)))
	}
}

// sized is the bytes that C gives as a pointer and a size.
func (m *Machine) sized(index, size int) []byte {
	data := webgl.Bytes(m.call.Floats(index))
	if size < 0 || size > len(data) {
		m.refuse("pastArray", "found", size, "length", len(data))
		return data
	}
	return data[:size]
}

// part is the floats that WebGL gives as an array and, from another argument on, a
// start and a length that may be left out.
func (m *Machine) part(index, rest int) []float32 {
	floats, start, length := m.call.Floats(index), 0, 0
	if len(m.call.Args) > rest {
		start = m.call.Int(rest)
	}
	if len(m.call.Args) > rest+1 {
		length = m.call.Int(rest + 1)
	}
	if start < 0 || length < 0 || start+length > len(floats) {
		m.refuse("pastFloats", "from", start, "to", start+length, "length", len(floats))
		return nil
	}
	if length == 0 {
		return floats[start:]
	}
	return floats[start : start+length]
}

func (m *Machine) draw(name string, call *script.Call) {
	request := Request{First: call.Int(1), Count: call.Int(2), Instances: 1, Instanced: strings.HasSuffix(name, "Instanced")}
	if request.Instanced {
		request.Instances = call.Int(len(call.Args) - 1)
	}
	if strings.HasPrefix(name, "drawElements") {
		request.Count, request.IndexType, request.First = call.Int(1), webgl.Enum(call.Int(2)), call.Int(3)
		if kind := request.IndexType; kind != webgl.UNSIGNED_BYTE && kind != webgl.UNSIGNED_SHORT && kind != webgl.UNSIGNED_INT {
			m.refuse("badConstant", "place", 3)
			return
		}
	}
	if webgl.Enum(call.Int(0)) != webgl.TRIANGLES {
		m.refuse("mode")
		return
	}
	m.Draw(request)
}

// locate gives -1 for a name that the shader lacks.
func (m *Machine) locate(isUniform bool, name string) int {
	program, _ := m.argument(0, Program)
	if program == nil {
		m.refuse("notProgramObject", "place", 1)
		return -1
	}
	if uniform := program.Uniform(name); isUniform && uniform != nil {
		return uniform.Name
	}
	for _, input := range program.Shader.Inputs {
		if !isUniform && input.Name == name {
			return input.Location
		}
	}
	return -1
}

func (m *Machine) uniform(name string, call *script.Call) {
	uniform, _ := m.argument(0, Uniform)
	typeName, from := "vec"+name[7:8], 1
	switch name {
	case "uniform1i":
		typeName = "int"
	case "uniform1f":
		typeName = "float"
	case "uniformMatrix4fv":
		typeName, from = "mat4", 2
	}
	// C passes a count, and a pointer that may have more after it than is meant.
	pointer := m.inC && strings.HasSuffix(name, "v")
	from += truth(pointer)
	values := call.Flat(from, floatsIn(typeName)+truth(!pointer))
	if typeName == "mat4" && len(call.Args) > 3 && !m.inC {
		part := m.part(2, 3)
		values = append(values[:0], part[:min(len(part), 17)]...)
	}
	if len(values) == 16 && call.Int(from-1) != 0 {
		rows := [16]float32(values)
		for index := range values {
			values[index] = rows[index%4*4+index/4]
		}
	}
	m.set(uniform, typeName, values)
}

func (m *Machine) makeOrDelete(name string, call *script.Call) int {
	kind := Array
	if strings.Contains(name, "Buffer") {
		kind = Buffer
	}
	switch {
	case name[0] == 'c':
		return m.Create(kind, call.Target).Name
	case name[0] == 'g':
		call.Fill(1, call.Int(0), func(label string) script.Value { return script.Integer(m.Create(kind, label).Name) })
	case m.inC:
		call.Each(1, min(call.Int(0), MostObjects), func(name int) { m.delete(name, kind) })
	default:
		m.delete(call.Int(0), kind)
	}
	return 0
}

// delete only forbids later binds. The next frame needs the object again.
func (m *Machine) delete(name int, kind Kind) {
	if object := m.named(name); object != nil && object.Kind == kind {
		object.deleted = true
	}
}
