// Package webgl is WebGL2 for Go: typed handles and calls under their GL
// names. Every call is counted, and passes one choke point where it can be
// watched (loop.go has the one short cut). No GL state is cached, so what a watcher sees is what the browser
// got.
package webgl

// Context is one WebGL2 context. It owns every object made through it.
type Context struct {
	// Counters add up until the caller clears them.
	Counters Counters
	// Hooks let a debugger take part in drawing. All are optional.
	Hooks Hooks

	backend backend
	// imports are nil outside a browser.
	imports *imports
	objects []*Object
	// record, floats and ints are reused by every call: passing arguments through
	// an interface any other way allocates.
	record Call
	floats []float32
	ints   []int32
	// surrounded is the draw that Hooks.Around is dealing with, if it has a name.
	surrounded Call
}

// Counters are the work handed to the browser.
type Counters struct {
	DrawCalls int
	// Instances counts a draw that is not instanced as one.
	Instances int
	Triangles int
	Points    int
	// UploadedBytes covers buffers, textures and Counted uniforms.
	UploadedBytes int
}

// Hooks are called from inside the context.
type Hooks struct {
	// Watch sees each call just before the browser does. It must not call the
	// context, nor keep the call, whose memory is reused.
	Watch func(*Call)
	// SkipsLoop may point to a flag of the watcher's. While that is set, Watch is spared the
	// calls that a loop makes for each object, and they cost much less.
	SkipsLoop *bool
	// Around runs just before each draw call is sent, and again just after. It
	// may call the context, and does not see the draws that it makes itself.
	Around func(draw *Call, sent bool)
	// Source may replace a program's source before it is compiled.
	Source func(ProgramSource) ProgramSource
}

type backend interface {
	invoke(*Call) reply
	resize(width, height int) (int, int)
}

// reply is what a call returned. The zero value stands for null, which a lost
// context answers to nearly everything.
type reply struct {
	number float64
	text   string
	native any
}

// call is the choke point.
func (c *Context) call(name string, args ...Arg) reply {
	c.record.Name = name
	c.record.Args = append(c.record.Args[:0], args...)
	if c.Hooks.Watch != nil {
		c.Hooks.Watch(&c.record)
	}
	answer := c.backend.invoke(&c.record)
	// Let go of uploaded data, which may be large.
	clear(c.record.Args)
	return answer
}

// Resize sets the canvas's size in pixels if it differs, and returns the size
// of the drawing buffer, which the browser may make smaller.
func (c *Context) Resize(width, height int) (int, int) {
	return c.backend.resize(width, height)
}

// Reset deletes every object and returns all the state that this package can
// change to its default. Call it as soon as a context is lost too: a restored
// context rejects the old objects.
func (c *Context) Reset() {
	c.UseProgram(Program{})
	c.BindVertexArray(VertexArray{})
	c.BindFramebuffer(Framebuffer{})
	for len(c.objects) > 0 {
		c.Delete(c.objects[len(c.objects)-1])
	}
	for _, capability := range []Enum{BLEND, CULL_FACE, DEPTH_TEST, SCISSOR_TEST, RASTERIZER_DISCARD} {
		c.Disable(capability)
	}
	c.DepthMask(true)
	c.ColorMask(true, true, true, true)
	c.ActiveTexture(0)
	c.imports.release()
}
