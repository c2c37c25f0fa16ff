// Package webgpu is as much of WebGPU as the Lab uses, under its own names. Like
// package webgl, it passes every call through one choke point, and has an offline
// back end for tests.
package webgpu

import "instancinglab/webgl"

// Dict is a descriptor. Its values are numbers, strings, booleans, objects, and
// further Dicts and []any.
type Dict = map[string]any

// Object is a WebGPU object. Kind is its interface's name, without the "GPU".
type Object struct {
	Kind, Label string

	native any
	// size is a buffer's, in bytes.
	size int
	// variables are the bindings that a shader module, or a pipeline, declares.
	variables map[string]variable
	// triangles is set for a pipeline that draws them.
	triangles bool
	// uses are what a bind group's shaders do to its buffers.
	uses []Use
}

// Call is one call to the browser.
type Call struct {
	On   *Object
	Name string
	Args []Arg
}

// Arg is one argument of a Call: a Value, which is as in a Dict, or else Data, or else a Number.
type Arg struct {
	Value  any
	Data   []byte
	Number float64
}

type backend interface {
	invoke(*Call) (native any)
	limit(name string) int
	// await makes a flag that is set once a promise is fulfilled. A lost device rejects it instead.
	await(promise any) (settled func() bool)
	// read copies an ArrayBuffer.
	read(into []byte, arrayBuffer any)
	resize(width, height int)
}

// Context is one device, and the canvas that it draws to. It owns every buffer
// and texture made through it.
type Context struct {
	// Counters add up until the caller clears them. Indirect draws count as calls
	// alone, since only the GPU knows the rest.
	Counters webgl.Counters
	// Watch sees each call just before the browser does. It must not keep the call.
	Watch func(*Call)
	// Format is the canvas's, and Samples is 1 or 4. Set Samples before making a pipeline.
	Format  string
	Samples int

	backend backend
	// timestamps is set if the device can time its passes.
	timestamps            bool
	device, queue, canvas *Object
	objects               []*Object
	record                Call
	targets               targets
	frames                frames
	// These stand for the objects that every frame makes anew, so that it allocates nothing.
	encoder, pass, commands Object
	submitted               any
	// uses are those since the last Reset, by the pipeline that is set.
	uses     []Use
	pipeline *Object
}

func newContext(backend backend, device, queue, canvas any) *Context {
	c := &Context{
		backend: backend, Samples: 1,
		device: &Object{Kind: "Device", native: device}, queue: &Object{Kind: "Queue", native: queue},
		canvas:  &Object{Kind: "CanvasContext", native: canvas},
		encoder: Object{Kind: "CommandEncoder"}, commands: Object{Kind: "CommandBuffer"},
	}
	c.submitted = []any{&c.commands}
	return c
}

// call is the choke point.
func (c *Context) call(on *Object, name string, args ...Arg) (native any) {
	c.record = Call{on, name, append(c.record.Args[:0], args...)}
	if c.Watch != nil {
		c.Watch(&c.record)
	}
	native = c.backend.invoke(&c.record)
	clear(c.record.Args)
	return native
}

func number(value int) Arg { return Arg{Number: float64(value)} }
func value(given any) Arg  { return Arg{Value: given} }

func (c *Context) create(kind, label string, descriptor Dict) *Object {
	descriptor["label"] = label
	return &Object{Kind: kind, Label: label, native: c.call(c.device, "create"+kind, value(descriptor))}
}

// own makes an object that holds the GPU's memory until it is destroyed.
func (c *Context) own(kind, label string, descriptor Dict) *Object {
	made := c.create(kind, label, descriptor)
	c.objects = append(c.objects, made)
	return made
}

// Destroy frees a buffer or a texture before the next Reset would. Nil is ignored.
func (c *Context) Destroy(object *Object) {
	for index, owned := range c.objects {
		if owned == object {
			c.objects = append(c.objects[:index], c.objects[index+1:]...)
			c.call(object, "destroy")
			return
		}
	}
}

// Reset destroys every buffer and texture.
func (c *Context) Reset() {
	for len(c.objects) > 0 {
		c.Destroy(c.objects[0])
	}
	c.targets, c.frames, c.uses = targets{}, frames{}, nil
}

// Limit is one of the device's, such as "maxStorageBufferBindingSize".
func (c *Context) Limit(name string) int { return c.backend.limit(name) }
