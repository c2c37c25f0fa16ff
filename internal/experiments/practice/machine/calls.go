package machine

import (
	"slices"
	"strings"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// dispatch takes the arguments of a reader's call apart, and gives its result.
func (m *Machine) dispatch(name string, call *script.Call) script.Value {
	enum := func(index int) webgl.Enum { return webgl.Enum(call.Int(index)) }
	switch name {
	case "bindVertexArray":
		if array, fits := m.argument(0, Array); fits {
			m.BindVertexArray(array)
		}
	case "bindBuffer":
		if buffer, fits := m.argument(1, Buffer); fits {
			m.BindBuffer(enum(0), buffer)
		}
	case "useProgram":
		if program, fits := m.argument(0, Program); fits {
			m.UseProgram(program)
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
		m.EnableVertexAttribArray(call.Int(0), name[0] == 'e')
	case "vertexAttribPointer":
		m.VertexAttribPointer(call.Int(0), glstate.Format{
			Size: call.Int(1), Type: enum(2), Normalized: call.Int(3) != 0, Stride: call.Int(4), Offset: call.Offset(5),
		})
	case "vertexAttribDivisor":
		m.VertexAttribDivisor(call.Int(0), call.Int(1))
	case "drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced":
		m.draw(name, call)
	case "getUniformLocation", "getAttribLocation":
		location := m.locate(name == "getUniformLocation", call.Text(1))
		if location < 0 && name == "getUniformLocation" && !m.inC {
			return script.Null
		}
		return script.Integer(location)
	default:
		if strings.HasPrefix(name, "uniform") {
			m.uniform(name, call)
		} else {
			return script.Integer(m.makeOrDelete(name, call))
		}
	}
	return script.Integer(0)
}

// argument is the object that an argument names, or nil for null. If it names no
// object of the kind, the call is refused.
func (m *Machine) argument(index int, kind Kind) (object *Object, fits bool) {
	name := m.call.Object(index)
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
	case m.inC && call.IsNull(2):
		m.BufferData(target, call.Int(1), nil, webgl.Enum(call.Int(3)))
	case m.inC:
		data := m.sized(2, call.Int(1))
		m.BufferData(target, len(data), data, webgl.Enum(call.Int(3)))
	case call.IsNumber(1):
		call.Takes(3, 3)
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
func (m *Machine) part(index, rest int) []float32 { return m.partOf(m.call.Floats(index), rest) }

func (m *Machine) partOf(floats []float32, rest int) []float32 {
	start, length := 0, 0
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
	draw := glstate.NewDrawCall(name, func(index int) int {
		if index == 3 && strings.HasPrefix(name, "drawElements") {
			return call.Offset(index)
		}
		return call.Int(index)
	})
	switch {
	case strings.HasPrefix(name, "drawElements") && !m.accepts(glstate.CheckIndexType(draw.IndexType)):
	case draw.Mode != webgl.TRIANGLES:
		m.refuse("mode")
	default:
		m.Draw(draw)
	}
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
	if !strings.HasSuffix(name, "v") {
		for index := range call.Args {
			call.Int(index)
		}
		m.set(uniform, typeName, call.Numbers(1))
		return
	}
	// C passes a count, and a pointer that may have more after it than is meant.
	size := floatsIn(typeName)
	from += truth(m.inC)
	values := call.Values(from)
	if m.inC {
		if wanted := call.Int(1) * size; wanted >= 0 && wanted <= len(values) {
			values = values[:wanted]
		} else {
			m.refuse("pastArray", "found", 4*wanted, "length", 4*len(values))
		}
	} else {
		values = m.partOf(values, from+1)
	}
	if len(values) <= size || len(values)%size != 0 {
		size = len(values)
	}
	// An array takes them all, and what is too much for it is left out.
	for isFirst := true; isFirst || len(values) > 0 && uniform != nil; isFirst = false {
		item := slices.Clone(values[:size])
		if size == 16 && typeName == "mat4" && call.Int(from-1) != 0 {
			for index := range item {
				item[index] = values[index%4*4+index/4]
			}
		}
		m.set(uniform, typeName, item)
		if values = values[size:]; uniform != nil {
			uniform = m.nextItem(uniform, len(values) > 0)
		}
	}
}

// nextItem is the one after a uniform in its array, or nil.
func (m *Machine) nextItem(uniform *Object, isNeeded bool) *Object {
	name, _, isItem := strings.Cut(uniform.Label, "[")
	if isNeeded && !isItem {
		m.refuse("uniformType", "uniform", uniform.Label, "wanted", uniform.TypeName)
	}
	if next := m.named(uniform.Name + 1); next != nil && strings.HasPrefix(next.Label, name+"[") && next.owner == uniform.owner {
		return next
	}
	return nil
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
		m.delete(call.Object(0), kind)
	}
	return 0
}

// delete unbinds an object, as GL does. A vertex array that is not bound keeps a deleted buffer alive.
// The browser's object stays, since the next frame needs it again.
func (m *Machine) delete(name int, kind Kind) {
	object := m.named(name)
	if object == nil || object.Kind != kind || object.deleted {
		return
	}
	object.deleted, object.deletion = true, script.NewProblem(m.call.Line, "deleted", "name", object.Label)
	switch object {
	case m.array:
		m.BindVertexArray(nil)
		m.unbound = object.deletion
	case m.buffer:
		m.BindBuffer(webgl.ARRAY_BUFFER, nil)
	}
	for location := 0; m.array != nil && location < glstate.Locations; location++ {
		if pointer := &m.array.vertexArray.Pointers[location]; pointer.Buffer == object.asBuffer() {
			m.changing()
			pointer.Buffer, m.array.deletion = nil, object.deletion
		}
	}
}
