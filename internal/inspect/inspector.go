// Package inspect looks inside the draws of any scene, through the context's
// hooks: it records calls, finds what is under a pixel,
// reads what a vertex fetched, and swaps in edited shaders. It knows nothing of
// any experiment, so what it shows is as true of a wrong set-up as of a right
// one.
package inspect

import (
	"strings"

	"instancinglab/internal/glstate"
	"instancinglab/internal/listing"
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

// Inspector outlives the builds and contexts of one experiment, and keeps the
// reader's selection between them.
type Inspector struct {
	library   *Library
	selection *Selection
	// UpTo leaves out of the picture whatever comes after the selection.
	UpTo bool
	// ReadsFirst has the first vertex read while none is selected.
	ReadsFirst bool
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
	state glstate.Tracker

	linked map[*webgl.Object]*linked
	// compiling is the program whose GL object is about to be made.
	compiling *Program

	setUp, frame, lastFrame log
	// draws counts the subject's draws so far in this frame.
	draws int
	// shown is the selected draw, or failing that the first.
	shown   *Draw
	indices indexRange
	wiring  wiring
	// uniform is the last one set since the subject's last draw, if it has a name.
	uniform listing.Call
	// unblended is set while blending is off for the sake of a pick.
	unblended bool
}

// linked is a program as the context has it.
type linked struct {
	*Program
	vertexShader
	// marked hides the Program's, which an edit changes before the next build.
	marked  bool
	uniform *webgl.Uniform
	ordered order
}

// New makes an inspector with no context.
func New(library *Library) *Inspector { return &Inspector{library: library} }

// Attach hooks into a context that has just been reset.
func (i *Inspector) Attach(gl *webgl.Context) {
	i.recording = recording{gl: gl, state: glstate.NewTracker(), linked: map[*webgl.Object]*linked{}, wiring: newWiring()}
	gl.Hooks = webgl.Hooks{Watch: i.watch, Around: i.around, Source: i.source}
}

// Detach forgets a context that is about to be reset. A pick starts again in the next.
func (i *Inspector) Detach() {
	i.recording = recording{}
	if i.pick != nil {
		i.pick = &pick{x: i.pick.x, y: i.pick.y}
	}
}

// source is the hook that adds the inspector's marks to a program.
func (i *Inspector) source(given webgl.ProgramSource) webgl.ProgramSource {
	program := i.library.programOf(given)
	i.compiling = program
	if program.marked {
		return program.sourceOf(withMarks(program.Current))
	}
	return program.sourceOf(program.Current)
}

func (i *Inspector) created(object *webgl.Object) {
	if program := i.compiling; program != nil {
		i.linked[object] = &linked{
			Program: program, marked: program.marked,
			vertexShader: vertexShader{handle: webgl.Program{Object: object}, source: program.Current.Vertex},
		}
	}
	i.compiling = nil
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

// Selection is what was last selected or picked, or nil.
func (i *Inspector) Selection() *Selection { return i.selection }

// IsCalling reports whether the context's calls are the inspector's own just now.
func (i *Inspector) IsCalling() bool { return i.own }

// Holding reports whether the picture should keep still.
func (i *Inspector) Holding() bool {
	return i.pick != nil || i.selection != nil && (i.shown == nil || i.shown.Selected)
}

// Draw describes the last frame's selected draw, or its first. It is nil if
// there was none.
func (i *Inspector) Draw() *Draw { return i.shown }

func (i *Inspector) watch(call *webgl.Call) {
	refusal := i.state.Follow(call)
	i.wiring.add(call, i.state.Array, i.phase != SetUp && refusal == nil)
	if call.Name == "createProgram" {
		i.created(call.Result)
	}
	switch {
	case i.own || i.phase == Idle:
	case i.phase == SetUp:
		i.setUp.add(call, i.phase)
	case i.pick == nil:
		i.frame.add(call, i.phase)
		if i.phase == Subject && strings.HasPrefix(call.Name, "uniform") {
			i.uniform.Set(call)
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
	program := i.linked[i.state.Program]
	if program == nil || i.phase != Subject {
		return
	}
	program.subject = true
	// A draw that only feeds a buffer has nothing on screen to choose.
	if i.state.Discarding {
		return
	}
	draw := glstate.DrawCallOf(call)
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
func (i *Inspector) describe(program *linked, call *webgl.Call, draw glstate.DrawCall) {
	selected := i.selection != nil && i.selection.Draw == i.draws && !isEmpty(draw)
	if selected || i.draws == 0 {
		i.shown = i.snapshot(program, call, draw)
	}
	switch {
	case selected:
		i.shown.Selected = true
		i.fetch(i.shown, draw, *i.selection)
		program.order(i.gl, i.markOf(draw))
		return
	case i.draws == 0 && i.ReadsFirst && !isEmpty(draw):
		i.fetch(i.shown, draw, Selection{})
	}
	if i.UpTo && i.shown.Selected {
		program.order(i.gl, order{mode: modeHidden})
	} else {
		program.order(i.gl, order{})
	}
}

func isEmpty(draw glstate.DrawCall) bool { return draw.Instances <= 0 || draw.Count <= 0 }

// markOf is the order for the selected draw.
func (i *Inspector) markOf(draw glstate.DrawCall) order {
	mark := order{mode: modeTint, instance: i.shown.Instance, vertex: anyVertex}
	if draw.Mode == webgl.POINTS {
		// Each vertex is a thing of its own.
		mark.vertex = i.shown.Vertex
	}
	if i.UpTo {
		mark.mode, mark.extent = modeUpTo, i.shown.Vertex
	}
	return mark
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
