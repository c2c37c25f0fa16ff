package webgl

import "slices"

// Object is what a handle refers to. A handle's zero value is WebGL's null.
type Object struct {
	// Kind is the word after "create" in the call that made it, such as
	// "Buffer".
	Kind string
	// Label names the object in a trace.
	Label string
	// PerInstance is set for a uniform's location once it is Counted.
	PerInstance bool

	native  any
	deleted bool
}

// Name is the object's label, or "" for nil.
func (o *Object) Name() string {
	if o == nil {
		return ""
	}
	return o.Label
}

// Handles, a distinct type for each kind of object.
type (
	// Buffer is a WebGLBuffer.
	Buffer struct{ *Object }
	// Framebuffer is a WebGLFramebuffer.
	Framebuffer struct{ *Object }
	// Program is a linked WebGLProgram.
	Program struct{ *Object }
	// Query is a WebGLQuery.
	Query struct{ *Object }
	// Renderbuffer is a WebGLRenderbuffer.
	Renderbuffer struct{ *Object }
	// Sync is a WebGLSync.
	Sync struct{ *Object }
	// Texture is a WebGLTexture.
	Texture struct{ *Object }
	// VertexArray is a WebGLVertexArrayObject.
	VertexArray struct{ *Object }
)

func (c *Context) create(kind, label string, args ...Arg) *Object {
	return c.own("create"+kind, kind, label, args...)
}

func (c *Context) own(method, kind, label string, args ...Arg) *Object {
	made := &Object{Kind: kind, Label: label}
	c.record.Result = made
	made.native = c.call(method, args...).native
	c.record.Result = nil
	c.objects = append(c.objects, made)
	return made
}

// Delete frees an object before the next Reset would. Deleting nil, or an
// object a second time, does nothing.
func (c *Context) Delete(o *Object) {
	index := slices.Index(c.objects, o)
	if index < 0 {
		return
	}
	c.objects = slices.Delete(c.objects, index, index+1)
	c.call("delete"+o.Kind, object(o))
	o.native, o.deleted = nil, true
}
