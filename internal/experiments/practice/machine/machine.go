// Package machine stands between a reader's calls and the browser. It keeps the
// GL state that they make, by the rules of package glstate, and records the calls that GL
// would accept, for replay. Browsers differ on errors and on short buffers, and never see either: so
// a picture and a verdict are the same in all of them.
package machine

import (
	"cmp"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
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
	// began is the state that the reader's code found.
	began state

	// Shader and Uniforms are a program's, and owner and TypeName a uniform's.
	Shader   *script.Shader
	Uniforms []*Object
	owner    *Object
	TypeName string

	// isOwn is set if the reader's code made it.
	isOwn   bool
	deleted bool
	// deletion is the call that deleted it or, for a vertex array, a buffer that it read.
	deletion *script.Problem
	handle   *webgl.Object
	location webgl.Uniform
}

// state is what calls change. Its slices are replaced, never written to, so a copy
// keeps a moment.
type state struct {
	buffer      glstate.Buffer
	vertexArray glstate.VertexArray
	// Values are a uniform's. They are zeros until it IsSet.
	Values []float32
	IsSet  bool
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
	// Filled are the buffers of vertices that the reader has uploaded to.
	Filled []*glstate.Buffer
	// Uploaded is the bytes that the reader sent to buffers.
	Uploaded int
	// Triangles is how many the draws came to. Past MostTriangles none is recorded.
	Triangles int
	// HasLoop is set if the reader's code has a render loop of its own.
	HasLoop bool

	objects []*Object
	bindings
	began bindings
	// spare stands in for WebGL's default vertex array, which no reset would clean.
	spare *Object
	// unbound is the deletion that left no vertex array bound, if one did.
	unbound *script.Problem
	// call is the reader's call under way, or the zero value for the Lab's own.
	call script.Call
	inC  bool
	// known are the names that are given, as the reader writes them.
	known map[string]bool
	// calls and bytes are counted for the limits, and so is made, the buffers and vertex arrays.
	calls, bytes, made int
	needsRewind        bool
	// hasDrawn is set by any draw call of this frame, even one that GL refuses.
	hasDrawn bool

	setUp, rewind, steps []step
}

func (m *Machine) record(next step) { m.steps = append(m.steps, next) }

// refuse notes an error. As in GL, the call then does nothing and the rest go on.
func (m *Machine) refuse(code string, args ...any) {
	if m.Fault == nil {
		m.Fault = script.NewProblem(m.call.Line, code, append(args, "name", m.call.Name)...)
	}
}

// accepts notes a refusal, and reports whether there was none.
func (m *Machine) accepts(refusal *glstate.Refusal) bool {
	if refusal != nil {
		m.refuse(refusal.Code, refusal.Args...)
	}
	return refusal == nil
}

// Create makes a buffer or a vertex array.
func (m *Machine) Create(kind Kind, label string) *Object {
	if m.made++; m.made > MostObjects {
		script.Fail("tooManyObjects", "most", MostObjects)
	}
	return m.add(kind, label)
}

func (m *Machine) add(kind Kind, label string) *Object {
	if label == "" {
		label = string(kind)
	}
	made := &Object{Kind: kind, Label: label, Name: firstName + len(m.objects), isOwn: m.call.Line > 0}
	made.buffer.Label, made.vertexArray.Label = label, label
	m.objects = append(m.objects, made)
	return made
}

// Begin ends the set-up. What follows is replayed in every frame.
func (m *Machine) Begin() {
	m.setUp, m.steps = append(m.setUp, m.steps...), nil
	m.Draws, m.Filled, m.Uploaded, m.Triangles, m.needsRewind = nil, nil, 0, 0, false
	m.began, m.hasDrawn = m.bindings, false
	for _, object := range m.objects {
		object.began = object.state
	}
}

// BindVertexArray is bindVertexArray.
func (m *Machine) BindVertexArray(array *Object) {
	m.array, m.unbound = array, nil
	m.record(func(gl *webgl.Context) { gl.BindVertexArray(webgl.VertexArray{Object: array.made()}) })
}

// boundArray is nil if the call cannot go on. OpenGL's core profile has no default
// vertex array, and WebGL has.
func (m *Machine) boundArray() *Object {
	if m.array == nil && m.unbound != nil {
		m.Fault = cmp.Or(m.Fault, m.unbound)
	} else if m.array == nil && m.inC {
		m.refuse("noArray")
	} else if m.array == nil {
		if m.spare == nil {
			m.spare, m.Doubt = m.add(Array, "default"), script.NewProblem(m.call.Line, "noArray", "name", m.call.Name)
		}
		m.BindVertexArray(m.spare)
	}
	return m.array
}

// changing is called before state that outlives a frame is changed.
func (m *Machine) changing() { m.needsRewind = m.needsRewind || len(m.Draws) > 0 }
