package lab

import (
	"slices"

	"instancinglab/internal/measure"
	"instancinglab/internal/param"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// A run draws off screen at one size, so that devices can be compared and the
// browser has nothing to composite.
const benchWidth, benchHeight = 960, 540

// Bench is the measure.Device that draws the paths experiment's own scenes. All
// the methods of one mesh live in the context together.
type Bench struct {
	// GL is replaced by the owner when the context is.
	GL *webgl.Context

	values  param.Values
	model   *scene.Model
	control LoopControl

	stage *pathStage
	paths map[string]*dataPath
	frame Frame
	query webgl.Query
	pixel [4]byte
}

// NewBench makes a bench for the measure experiment's settings, and the reader's
// model if there is one.
func NewBench(stage Stage, control LoopControl) *Bench {
	return &Bench{values: stage.Values, model: stage.Model, control: control}
}

// Plan is every method and the control, on three meshes.
func (b *Bench) Plan() measure.Plan {
	values := b.values
	return measure.Plan{
		Methods: slices.Concat(paths.Settings[0].Choices, []string{measure.Control}),
		Meshes:  3,
		Settings: measure.Settings{
			Seconds: values.Int("seconds"), Width: benchWidth, Height: benchHeight, View: values.Text("view"),
			Size: values["size"].Number, Radius: values["radius"].Number, Spread: values["spread"].Number,
			Seed: uint32(values.Int("seed")),
		},
	}
}

// Open starts on the smallest rock, the largest, or the one between, for which
// a tree or the reader's model stands in.
func (b *Bench) Open(mesh int) measure.Mesh {
	gl := b.GL
	gl.Reset()
	stage := Stage{Values: measuredValues(b.values, []int{20, 320, 80}[mesh])}
	shape := "rock"
	switch {
	case mesh < 2:
		delete(stage.Values, "shape")
	case b.model != nil:
		shape, stage.Model = "model", b.model
	default:
		shape = b.values.Text("shape")
	}
	model, isRock := stage.model()
	b.stage, b.paths = &pathStage{gl: gl, model: model, isRock: isRock}, map[string]*dataPath{}
	b.frame = Frame{Values: stage.Values, Width: benchWidth, Height: benchHeight, PixelRatio: 1}

	gl.BindFramebuffer(gl.CreateFramebuffer("bench"))
	attach := func(label string, attachment, format webgl.Enum) {
		storage := gl.CreateRenderbuffer(label)
		gl.BindRenderbuffer(storage)
		gl.RenderbufferStorage(format, benchWidth, benchHeight)
		gl.FramebufferRenderbuffer(attachment, storage)
	}
	attach("bench.color", webgl.COLOR_ATTACHMENT0, webgl.RGBA8)
	attach("bench.depth", webgl.DEPTH_ATTACHMENT, webgl.DEPTH_COMPONENT24)
	gl.ClearColor(0, 0, 0, 1)
	b.query = webgl.Query{}
	if gl.GetExtension("EXT_disjoint_timer_query_webgl2") {
		b.query = gl.CreateQuery("bench.timer")
	}
	return measure.Mesh{Shape: shape, Triangles: model.Triangles(), SubMeshes: len(model.Parts)}
}

// Prepare builds a method the first time that it is asked for.
func (b *Bench) Prepare(timed measure.Scene, more func() bool) (ready bool, most int, err error) {
	path := b.paths[timed.Method]
	if path == nil {
		if timed.Method == measure.Control {
			path, err = newControlPath(b.stage, b.control)
		} else {
			path, err = pathKinds[timed.Method].build(b.stage)
		}
		if err != nil {
			return false, 0, err
		}
		b.paths[timed.Method] = path
	}
	b.frame.Count, b.frame.Heading = timed.Count, timed.Count
	progress, err := path.prepare(&b.frame, more)
	return progress == 1, path.most, err
}

// Draw submits a frame, and counts its draw calls.
func (b *Bench) Draw(timed measure.Scene) (drawCalls int) {
	gl, shrink := b.GL, 1
	if timed.Shrunk {
		shrink = 4
	}
	gl.Counters = webgl.Counters{}
	gl.Viewport(0, 0, benchWidth/shrink, benchHeight/shrink)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	b.frame.Count = timed.Count
	b.paths[timed.Method].render(&b.frame)
	// Otherwise a driver may skip a frame that the next one's clear would erase.
	gl.Flush()
	return gl.Counters.DrawCalls
}

// Finish reads a pixel back. WebGL's own finish may return at once, and a fence
// is seen only on a later task, milliseconds after it was passed.
func (b *Bench) Finish() { b.GL.ReadPixels(0, 0, 1, 1, b.pixel[:]) }

// Lost reports whether the context has failed.
func (b *Bench) Lost() bool { return b.GL.IsContextLost() }

// StartTimer starts the GPU's timer, if there is one.
func (b *Bench) StartTimer() bool {
	if b.query.Object == nil {
		return false
	}
	// Reading the flag clears it of whatever happened before this sample.
	b.GL.GetParameter(webgl.GPU_DISJOINT_EXT)
	b.GL.BeginQuery(webgl.TIME_ELAPSED_EXT, b.query)
	return true
}

// StopTimer stops it.
func (b *Bench) StopTimer() { b.GL.EndQuery(webgl.TIME_ELAPSED_EXT) }

// ReadTimer gives its answer, once that has come.
func (b *Bench) ReadTimer() (ms float64, state measure.TimerState) {
	available := b.GL.GetQueryParameter(b.query, webgl.QUERY_RESULT_AVAILABLE) != 0
	switch {
	case b.GL.GetParameter(webgl.GPU_DISJOINT_EXT) != 0:
		return 0, measure.TimerDisjoint
	case !available:
		return 0, measure.TimerPending
	default:
		return b.GL.GetQueryParameter(b.query, webgl.QUERY_RESULT) / 1e6, measure.TimerReady
	}
}
