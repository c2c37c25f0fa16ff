package measure

import (
	"slices"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/measure/timing"
	"instancinglab/internal/experiments/paths"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// A run draws off screen at one size, so that devices can be compared and the
// browser has nothing to composite.
const benchWidth, benchHeight = 960, 540

// bench is the timing.Device that draws the paths experiment's own belts. All
// the methods of one mesh live in the context together.
type bench struct {
	render.Timer
	// gl is replaced by the job when the context is.
	gl *webgl.Context

	values  param.Values
	model   *scene.Model
	control paths.Loop

	// target is never left bound between tasks: WebKitGTK, as it shows the canvas,
	// attaches its own texture to whatever framebuffer is.
	target webgl.Framebuffer

	paths *paths.Set
	frame lab.Frame
	pixel [4]byte
}

// Plan is every method and the control, on three meshes.
func (b *bench) Plan() timing.Plan {
	values := b.values
	return timing.Plan{
		Methods: slices.Concat(paths.Methods, []string{timing.Control}),
		Meshes:  3,
		Settings: timing.Settings{
			Seconds: values.Int("seconds"), Width: benchWidth, Height: benchHeight, View: values.Text("view"),
			Size: values["size"].Number, Radius: values["radius"].Number, Spread: values["spread"].Number,
			Seed: uint32(values.Int("seed")),
		},
	}
}

// Open starts on the smallest rock, the largest, or the one between, for which
// a tree or the reader's model stands in.
func (b *bench) Open(mesh int) timing.Mesh {
	gl := b.gl
	gl.Reset()
	stage := lab.Stage{Values: measuredValues(b.values, []int{20, 320, 80}[mesh])}
	shape := "rock"
	switch {
	case mesh < 2:
		delete(stage.Values, "shape")
	case b.model != nil:
		shape, stage.Model = "model", b.model
	default:
		shape = b.values.Text("shape")
	}
	model, isRock := belt.ModelOf(&stage)
	b.paths = paths.NewSet(gl, model, isRock)
	b.frame = lab.Frame{Values: stage.Values, Width: benchWidth, Height: benchHeight, PixelRatio: 1}

	b.target = render.NewOffscreen(gl, "bench", benchWidth, benchHeight).Framebuffer
	gl.BindFramebuffer(webgl.Framebuffer{})
	gl.ClearColor(0, 0, 0, 1)
	b.Timer = render.NewTimer(gl, "bench.timer")
	return timing.Mesh{Shape: shape, Model: model.Name, Triangles: model.Triangles(), SubMeshes: len(model.Parts)}
}

// Prepare builds a method the first time that it is asked for.
func (b *bench) Prepare(timed timing.Workload, more func() bool) (ready bool, most int, err error) {
	if timed.Method == timing.Control {
		if err := b.paths.AddLoop(timing.Control, b.control); err != nil {
			return false, 0, err
		}
	}
	b.frame.Count, b.frame.Target = timed.Count, timed.Count
	return b.paths.Prepare(timed.Method, &b.frame, more)
}

// Draw submits a frame, and counts its draw calls.
func (b *bench) Draw(timed timing.Workload) (drawCalls int) {
	gl, shrink := b.gl, 1
	if timed.Shrunk {
		shrink = 4
	}
	gl.Counters = webgl.Counters{}
	gl.BindFramebuffer(b.target)
	gl.Viewport(0, 0, benchWidth/shrink, benchHeight/shrink)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	b.frame.Count = timed.Count
	b.paths.Draw(timed.Method, &b.frame)
	// Otherwise a driver may skip a frame that the next one's clear would erase.
	gl.Flush()
	return gl.Counters.DrawCalls
}

// Finish reads a pixel back. WebGL's own finish may return at once, and a fence
// is seen only on a later task, milliseconds after it was passed.
func (b *bench) Finish() {
	b.gl.BindFramebuffer(b.target)
	b.gl.ReadPixels(0, 0, 1, 1, b.pixel[:])
	b.gl.BindFramebuffer(webgl.Framebuffer{})
}

// Lost reports whether the context has failed.
func (b *bench) Lost() bool { return b.gl.IsContextLost() }
