// Package player runs one canvas: its settings, camera, clock and guard, and
// the coming and going of its context.
//
// A Player is a state machine. The page calls Tick, and Tick says when it wants
// to be called again. Only a job or a trace calls the page, through the lab.Page
// that it was started with. It knows an experiment by its declarations alone.
package player

import (
	"instancinglab/internal/lab"
	"instancinglab/internal/model"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// Player outlives its contexts: with none attached it keeps everything needed
// to come back as it was.
type Player struct {
	// now is in milliseconds.
	now      func() float64
	settings *settings
	model    *scene.Model
	written  *lab.Submission
	// belongings are by experiment.
	belongings map[string]*belongings
	clock      clock
	guard      guard
	size       size

	// With a device attached, one of gl and gpu is set.
	device  graphics
	gl      *webgl.Context
	gpu     *webgpu.Context
	drawing *built // nil until built
	// actions wait for a finished frame.
	actions []action
	job     lab.Job
	// inspection is idle unless the reader is looking inside.
	inspection inspection
	pace       pace
	// most is the drawing's Most, which outlasts it.
	most int
	// compared is the count that a comparison keeps, or 0.
	compared int
	// plan is the next frame's, or zero until it is needed.
	plan plan
	// drawn is the last frame that the GPU finished.
	drawn     lab.Frame
	stats     Stats
	shownTime frameTime
	// carried is what has been uploaded so far for a picture that is not yet final.
	carried int
	tried   []Trial

	// Each request for a picture takes a ticket. It is finished once a frame
	// that includes it, at the count that the guard settled on, is on screen.
	requested, finished int
	progress            float64
	notes               []lab.Note
	failure             *lab.Note
	lostAt              float64
	news                News
}

type size struct {
	width, height int
	pixelRatio    float32
}

func (s size) isEmpty() bool { return s.width == 0 || s.height == 0 }

// New makes a player that reads time, in milliseconds, from now.
func New(catalog *lab.Catalog, now func() float64) *Player {
	return &Player{
		now: now, settings: newSettings(catalog), belongings: map[string]*belongings{},
		pace: pace{stepMs: coarsestStepMs}, progress: 1, lostAt: -repeatedLossMs,
	}
}

// Attach gives the player a fresh or restored WebGL context.
func (p *Player) Attach(gl *webgl.Context) {
	p.Detach()
	p.device, p.gl, p.failure = newGLDevice(gl), gl, nil
	p.request()
}

// AttachWebGPU gives it a WebGPU device instead. State says which it needs.
func (p *Player) AttachWebGPU(gpu *webgpu.Context) {
	p.Detach()
	p.device, p.gpu, p.failure = &gpuDevice{Context: gpu}, gpu, nil
	p.request()
}

// MakeReadable lets the page read the picture off the canvas, in this task. WebGL's always can be.
func (p *Player) MakeReadable() {
	if p.gpu != nil {
		p.gpu.PresentAgain()
	}
}

// Detach frees every object and lets go of the context.
func (p *Player) Detach() {
	if p.device == nil {
		return
	}
	if p.job != nil {
		p.job.ContextGone()
	}
	if p.gl != nil && p.gl.IsContextLost() {
		// An edited shader may have been the cause.
		p.own().shaders.StopEdits()
	}
	p.reset()
	p.device, p.gl, p.gpu = nil, nil, nil
	p.clock.pause()
}

// Resize sets the canvas's size in device pixels. Nothing is drawn while it is
// empty.
func (p *Player) Resize(width, height int, pixelRatio float32) {
	next := size{width, height, pixelRatio}
	if next == p.size {
		return
	}
	p.guard.resize(width * height)
	p.voidFlights()
	p.size = next
	p.request()
}

// Interrupt says that the page was hidden, so that times spanning this moment
// mean nothing.
func (p *Player) Interrupt() {
	p.voidFlights()
	if p.job != nil {
		p.job.Interrupt()
	}
	p.clock.pause()
}

// SetModel replaces the rock with the reader's model, or with nil restores it.
func (p *Player) SetModel(model *scene.Model) (ticket int) {
	if model != p.model {
		p.model, p.tried, p.compared = model, nil, 0
	}
	return p.apply(param.Rebuild)
}

// Submit hands the experiment a reader's text, and builds it again.
func (p *Player) Submit(topic, text string) (ticket int) {
	return p.hand(lab.Submission{Topic: topic, Text: text})
}

// SubmitJSON is Submit for a text that the page has parsed.
func (p *Player) SubmitJSON(topic string, document model.JSON) (ticket int) {
	return p.hand(lab.Submission{Topic: topic, Document: document})
}

func (p *Player) hand(submission lab.Submission) (ticket int) {
	if p.written == nil {
		p.written = &lab.Submission{}
	}
	*p.written = submission
	return p.apply(param.Rebuild)
}

// DrawAll draws the whole count this once, although the guard predicts a long
// wait.
func (p *Player) DrawAll() (ticket int) {
	p.guard.waive()
	return p.request()
}

// Requested is the latest ticket.
func (p *Player) Requested() int { return p.requested }

// Finished is the latest ticket whose picture is on screen.
func (p *Player) Finished() int { return p.finished }

// Fits reports whether the last finished frame was drawn at the canvas's present size.
func (p *Player) Fits() bool {
	return !p.size.isEmpty() && p.size == size{p.drawn.Width, p.drawn.Height, p.drawn.PixelRatio}
}

func (p *Player) request() (ticket int) {
	p.requested++
	p.plan = plan{}
	p.news |= StateChanged
	return p.requested
}

// apply carries out the cost of a change, and asks for a picture.
func (p *Player) apply(effect param.Effect) (ticket int) {
	if effect == param.Rebuild || p.failure != nil {
		p.drawing, p.failure = nil, nil
	}
	switch effect {
	case param.Redraw:
		return p.request()
	case param.Reprobe:
		p.guard.doubt()
	case param.Rebuild:
		p.guard.restart()
	}
	p.voidFlights()
	return p.request()
}

func (p *Player) voidFlights() {
	for _, flight := range p.pace.flights {
		flight.void = true
	}
}
