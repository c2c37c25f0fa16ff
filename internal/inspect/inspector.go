// Package inspect looks inside the draws of any scene, through the context's
// hooks: it records calls, follows vertex arrays, finds what is under a pixel,
// reads what a vertex fetched, and swaps in edited shaders. It knows nothing of
// any experiment, so what it shows is as true of a wrong set-up as of a right
// one.
package inspect

import (
	"strings"

	"instancinglab/webgl"
)

// Phase is what the player is doing with the context.
type Phase uint8

// The phases. A frame is Upload, Backdrop and Subject, and ends with Idle.
const (
	// Idle calls are housekeeping, and are not recorded.
	Idle Phase = iota
	SetUp
	Upload
	Backdrop
	Subject
)

// Selection is one run of the vertex shader.
type Selection struct {
	// Draw counts the subject's draws in a frame, from 0.
	Draw int
	// Instance and Vertex are gl_InstanceID and gl_VertexID.
	Instance, Vertex int
}

// Frame is a frame that is about to be drawn.
type Frame struct {
	Width, Height     int
	PixelRatio        float32
	Backdrop, Subject func()
}

// Inspector outlives builds and contexts, and keeps the reader's edits and
// selection between them.
type Inspector struct {
	experiment string
	library    library
	selection  *Selection
	pick       *pick
	pixelRatio float32
	recording
}

// recording is what is known of one build.
type recording struct {
	gl    *webgl.Context
	phase Phase
	// own is set while the calls are the inspector's, which are not recorded.
	own   bool
	state state

	setUp, frame, lastFrame log
	// draws counts the subject's draws so far in this frame.
	draws int
	// shown is the selected draw, or failing that the first.
	shown   *Draw
	indices indexRange
	// uniform is the last one set since the subject's last draw, if it has a name.
	uniform entry
	// unblended is set while blending is off for the sake of a pick.
	unblended bool
}

// New makes an inspector with no context.
func New() *Inspector { return &Inspector{library: newLibrary()} }

// Follow says which experiment is shown. Edits and the selection do not carry
// over to another.
func (i *Inspector) Follow(experiment string) {
	if experiment != i.experiment {
		i.experiment, i.selection, i.pick, i.shown, i.library = experiment, nil, nil, nil, newLibrary()
	}
}

// Attach hooks into a context that has just been reset.
func (i *Inspector) Attach(gl *webgl.Context, experiment string) {
	i.Follow(experiment)
	if i.pick != nil {
		// Its objects went with the reset.
		i.pick = &pick{x: i.pick.x, y: i.pick.y}
	}
	i.library.unlink()
	i.recording = recording{gl: gl, state: newState()}
	gl.Hooks = webgl.Hooks{Watch: i.watch, Around: i.around, Source: i.library.source}
}

// Detach unhooks. If the context is lost it drops the edits, because one of
// them may have been the cause.
func (i *Inspector) Detach() {
	if i.gl == nil {
		return
	}
	i.gl.Hooks = webgl.Hooks{}
	if i.gl.IsContextLost() {
		i.library.dropEdits()
	}
	i.recording, i.pick = recording{}, nil
}

// Enter says what the calls that follow are for.
func (i *Inspector) Enter(phase Phase) {
	switch {
	case phase == Backdrop:
		i.draws, i.shown = 0, nil
	case i.phase == Subject:
		i.frame, i.lastFrame = i.lastFrame, i.frame
		i.frame.clear()
		if i.shown != nil {
			i.shown.Draws = i.draws
		}
	}
	i.phase = phase
}

// Select chooses what to highlight and read in the frames that follow.
func (i *Inspector) Select(selection *Selection) { i.selection = selection }

// Holding reports whether the picture should keep still.
func (i *Inspector) Holding() bool {
	return i.pick != nil || i.selection != nil && (i.shown == nil || i.shown.Selected)
}

// Draw describes the last frame's selected draw, or its first. It is nil if
// there was none.
func (i *Inspector) Draw() *Draw { return i.shown }

func (i *Inspector) watch(call *webgl.Call) {
	i.state.apply(call)
	if call.Name == "createProgram" {
		i.library.created(call.Result)
	}
	switch {
	case i.own || i.phase == Idle:
	case i.phase == SetUp:
		i.setUp.add(call, i.phase)
	case i.pick == nil:
		i.frame.add(call, i.phase)
		if i.phase == Subject && strings.HasPrefix(call.Name, "uniform") {
			i.uniform.set(call, i.phase)
		}
	}
}

// unrecorded makes calls that are neither recorded nor counted.
func (i *Inspector) unrecorded(do func()) {
	own, counters := i.own, i.gl.Counters
	i.own = true
	do()
	i.own, i.gl.Counters = own, counters
}

func (i *Inspector) around(call *webgl.Call, sent bool) {
	program := i.library.linked[i.state.program]
	if program == nil || i.phase != Subject {
		return
	}
	program.subject = true
	// A draw that only feeds a buffer has nothing on screen to choose.
	if i.state.discarding {
		return
	}
	draw := drawOf(call)
	i.unrecorded(func() {
		switch {
		case i.pick != nil:
			i.aroundPicked(program, draw, sent)
		case sent:
			i.ring(program)
		default:
			i.describe(program, call, draw)
		}
	})
	if sent {
		i.draws++
		i.uniform.Name = ""
	}
}

// describe notes the state for the first draw and the selected one, and has the
// selected instance tinted.
func (i *Inspector) describe(program *linked, call *webgl.Call, draw drawCall) {
	selected := i.selection != nil && i.selection.Draw == i.draws && draw.instances > 0 && draw.count > 0
	if selected || i.draws == 0 {
		i.shown = i.snapshot(program, call, draw)
	}
	if !selected {
		program.order(i.gl, order{})
		return
	}
	i.fetch(i.shown, draw, *i.selection)
	tint := order{mode: modeTint, instance: i.shown.Instance, vertex: anyVertex}
	if draw.mode == webgl.POINTS {
		// Each vertex is a thing of its own.
		tint.vertex = i.shown.Vertex
	}
	program.order(i.gl, tint)
}

// ring marks the selected vertex by drawing it again as a point, with the same
// program and vertex array. So it is wherever the shader put that vertex, and
// shows even round a rock smaller than a pixel.
func (i *Inspector) ring(program *linked) {
	const ringPixels = 26
	shown := i.shown
	if shown == nil || !shown.Selected || shown.Index != i.draws || !program.marked {
		return
	}
	program.order(i.gl, order{modeRing, shown.Instance, anyVertex, int(ringPixels * i.pixelRatio)})
	// WebGL has no base instance, so the earlier ones are drawn out of sight.
	i.gl.DrawArraysInstanced(webgl.POINTS, shown.Vertex, 1, shown.Instance+1)
	program.order(i.gl, order{})
}
