// Package lab is the contract between the player and an experiment. Each
// experiment is a package in internal/experiments.
//
// An experiment reads no clock and no global randomness: the same settings and
// time give the same picture. It never cleans up, because the player resets the
// context before every build.
package lab

import (
	"instancinglab/internal/model"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// Group is a part of the course, named by the text "group.<Group>".
type Group string

// The parts of the course, in order.
const (
	Basics     Group = "basics"
	Practising Group = "practising"
	Scaling    Group = "scaling"
	Measuring  Group = "measuring"
)

// Experiment is one page of the Lab.
type Experiment struct {
	ID       string
	Group    Group
	Settings []param.Setting
	// Build makes the GL objects, in a context that has just been reset.
	Build func(*Stage) (*Drawing, error)
	// Code lists what the code card shows, in every language.
	Code func(param.Values) []Excerpt
	// WebGPU is set if it draws with that, and not with WebGL.
	WebGPU bool
	// TakesModel is set if the reader's model can replace the rock.
	TakesModel bool
	// OwnsSelection is set if the settings draw, instance and vertex choose among draws that it only
	// describes. The inspector then leaves its picture alone.
	OwnsSelection bool
	// Job, if not nil, makes the work that the experiment's panel can start.
	Job func(*Stage, Page) Job
	// Shapes has a value of each type that the experiment hands to its panel.
	// `make types` declares them for JavaScript.
	Shapes []any
}

// Stage is what an experiment is built from.
type Stage struct {
	// One of these is set, as the experiment declares.
	GL  *webgl.Context
	GPU *webgpu.Context
	// Values are those at the time of the build. Read here only the settings
	// whose effect is Rebuild, and the rest from each Frame.
	Values param.Values
	// Model is the reader's own, or nil.
	Model *scene.Model
	// Submission is the text that the reader last handed in, or nil.
	Submission *Submission
	// Memory is the experiment's own. It is nil in a job.
	Memory *Memory
	// Now is the time in milliseconds. It is for jobs, and nil in a build.
	Now func() float64
}

// Submission is a reader's text, from the experiment's panel. The player keeps it
// from one build to the next, and drops it with the experiment. A build may empty it, to take it only once.
type Submission struct {
	// Topic says what the text is for, in the experiment's own words.
	Topic, Text string
	// Document stands in for the text, where the page has parsed that as JSON.
	Document model.JSON
}

// Drawing is a built experiment. Only Draw is required.
type Drawing struct {
	// Prepare makes and uploads what the frame needs and does not have yet. It
	// stops when more returns false, and is called until progress reaches 1.
	Prepare func(frame *Frame, more func() bool) (progress float64, err error)
	// Backdrop clears, and draws what is not the subject of the experiment. Its
	// calls are counted apart.
	Backdrop func(*Frame)
	// Draw draws the subject. It allocates nothing in a steady frame.
	Draw func(*Frame)
	// Tally takes what a finished frame read back, and gives the counts that only the GPU knew.
	Tally func(readBack []byte) webgl.Counters
	// Describe says what the frame just drawn had in it.
	Describe func(*Frame) Description
	// Act takes something that the reader does to the frame on screen, in the
	// experiment's own words. The point is in shares of the picture's width and
	// height, from its top left. It makes no GL call: a frame follows.
	Act func(frame *Frame, action string, x, y float64)
	// Probe is a count light enough for any device, where the guard starts. Zero
	// means a few hundred.
	Probe int
	// Work estimates what a frame would cost, in any unit, without preparing it.
	// The guard takes time to grow no faster than this. Nil means its count.
	Work func(*Frame) float64
	// Most is the largest count that it can hold, or 0 if the setting's is.
	Most int
	// Refills is set if Prepare starts again whenever the count changes.
	Refills bool
}

// Frame is everything that one picture depends on.
type Frame struct {
	Values param.Values
	// Count is how many instances to draw. The guard may hold it below the
	// setting.
	Count int
	// Target is the count that the guard is working up to, or Count.
	Target int
	// Time is in seconds, for everything that moves by itself.
	Time float64
	// Spin is how far auto-rotation has turned the camera, in degrees.
	Spin float64
	// Width and Height are in device pixels.
	Width, Height int
	PixelRatio    float32
}

// Aspect is the width over the height.
func (f *Frame) Aspect() float32 { return float32(f.Width) / float32(f.Height) }
