// Package machine stands between a reader's calls and the browser. It follows the
// GL state that they make, refuses what GL would refuse, and records the rest for
// replay. Browsers differ on errors and on short buffers, and never see either: so
// a picture and a verdict are the same in all of them.
package machine

import (
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// The limits of one run. A wrong matrix can stretch every triangle over the whole
// picture, which is why there may be so few.
const (
	MostCalls       = 2000
	MostObjects     = 100
	MostBufferBytes = 256 << 10
	// MostBytes is for all uploads together, each counted as its whole buffer.
	MostBytes     = 8 << 20
	MostTriangles = 3000
)

// firstName keeps a location or a count from passing for an object.
const firstName = 1001

// Kind is what an object is.
type Kind string

// The kinds of object, as the page's text names them.
const (
	Buffer  Kind = "buffer"
	Array   Kind = "array"
	Program Kind = "program"
	Uniform Kind = "uniform"
)

// Object is a GL object, or a uniform's location.
type Object struct {
	Kind  Kind
	Label string
	// Name is the number that a text knows it by.
	Name int
	state
	// Began is the state that the reader's code found.
	Began state

	// Shader and Uniforms are a program's, and owner and typeName a uniform's.
	Shader   *script.Shader
	Uniforms []*Object
	owner    *Object
	typeName string

	target   webgl.Enum
	deleted  bool
	handle   *webgl.Object
	location webgl.Uniform
}

// state is what calls change. Its slices are replaced, never written to, so a copy
// keeps a moment.
type state struct {
	// Data is a buffer's.
	Data []byte
	// Pointers and indices are a vertex array's.
	Pointers [script.Locations]Pointer
	indices  *Object
	// Values are a uniform's.
	Values []float32
}

// Pointer is one location of a vertex array.
type Pointer struct {
	Enabled, Normalized           bool
	Buffer                        *Object
	Type                          webgl.Enum
	Size, Stride, Offset, Divisor int
}

type bindings struct{ array, buffer, program *Object }

type step func(*webgl.Context)

// Machine is one run: first the Lab's set-up, and after Begin the reader's calls.
type Machine struct {
	// Fault is the first call that GL would refuse.
	Fault *script.Problem
	// Doubt is a call that is legal, and the likely cause if the picture is wrong.
	Doubt *script.Problem
	Draws []*Draw
	// Uploaded is the bytes that the reader sent to buffers.
	Uploaded int
	// Triangles is how many the draws came to. Past MostTriangles none is recorded.
	Triangles int

	objects []*Object
	bindings
	began bindings
	// spare stands in for WebGL's default vertex array, which no reset would clean.
	spare *Object
	// call is the reader's call under way, or the zero value for the Lab's own.
	call         script.Call
	inC          bool
	calls, bytes int
	needsRewind  bool

	setUp, rewind, steps []step
}

//go:noinline
func (m *Machine) record(next step) { m.steps = append(m.steps, next) }

// refuse notes an error. As in GL, the call then does nothing and the rest go on.
//
//go:noinline
func (m *Machine) refuse(code string, args ...any) {
	if m.Fault == nil {
		m.Fault = script.NewProblem(m.call.Line, code, append(args, "name", m.call.Name)...)
	}
}

// Create makes a buffer or a vertex array.
func (m *Machine) Create(kind Kind, label string) *Object {
	if len(m.objects) >= MostObjects {
		script.Fail("tooManyObjects", "most", MostObjects)
	}
	return m.add(kind, label)
}

//go:noinline
func (m *Machine) add(kind Kind, label string) *Object {
	if label == "" {
		label = string(kind)
	}
	made := &Object{Kind: kind, Label: label, Name: firstName + len(m.objects)}
	m.objects = append(m.objects, made)
	return made
}

// Begin ends the set-up. What follows is replayed in every frame.
//
//go:noinline
func (m *Machine) Begin() {
	m.setUp, m.steps = append(m.setUp, m.steps...), nil
	m.Draws, m.Uploaded, m.Triangles, m.needsRewind = nil, 0, 0, false
	m.began = m.bindings
	for _, object := range m.objects {
		object.Began = object.state
	}
}

// BindArray is bindVertexArray.
//
//go:noinline
func (m *Machine) BindArray(array *Object) {
	m.array = array
	m.record(func(gl *webgl.Context) { gl.BindVertexArray(webgl.VertexArray{Object: array.made()}) })
}

// boundArray is nil if the call cannot go on. OpenGL's core profile has no default
// vertex array, and WebGL has.
func (m *Machine) boundArray() *Object {
	if m.array == nil && m.inC {
		m.refuse("noArray")
	} else if m.array == nil {
		if m.spare == nil {
			m.spare, m.Doubt = m.add(Array, "default"), script.NewProblem(m.call.Line, "noArray", "name", m.call.Name)
		}
		m.BindArray(m.spare)
	}
	return m.array
}

// changing is called before state that outlives a frame is changed.
func (m *Machine) changing() { m.needsRewind = m.needsRewind || len(m.Draws) > 0 }
