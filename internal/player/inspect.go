package player

import (
	"slices"

	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/webgpu"
	"instancinglab/webgl"
)

// inspection is the player's side of looking inside. While it has neither an
// inspector nor a trace, the survey is the context's only hook.
type inspection struct {
	survey    *inspect.Survey
	inspector *inspect.Inspector
	// isAsked is set while the page wants the inspector. A selection opens it too.
	isAsked bool
	// builtFor is the ticket that the scene was built for. Until it is finished,
	// uploads count as setting up.
	builtFor int
	traces   []trace
	// tracing is set while a traced frame is being submitted.
	tracing bool
	// skipsLoop is set while nothing needs the calls that a loop makes for each object.
	skipsLoop bool
}

// Tracer is given the calls of a frame.
type Tracer interface {
	// Begin discards any earlier frame: the guard may draw lighter ones first.
	Begin()
	// These must not keep the call.
	Add(*webgl.Call)
	AddWebGPU(*webgpu.Call)
}

type trace struct {
	Tracer
	ticket int
}

func (i *inspection) enter(phase inspect.Phase) {
	i.survey.Enter(phase)
	if i.inspector != nil {
		i.inspector.Enter(phase)
	}
	i.updateSkipping()
}

func (i *inspection) updateSkipping() {
	i.skipsLoop = i.inspector == nil && !i.tracing && !i.survey.IsLooking()
}

// detach forgets a build.
func (i *inspection) detach() {
	i.survey = nil
	if i.inspector != nil {
		i.inspector.Detach()
	}
}

func (i *inspection) waiting() bool { return i.inspector != nil && i.inspector.Waiting() }

func (i *inspection) holding() bool { return i.inspector != nil && i.inspector.Holding() }

// Inspect says whether the page wants the inspector.
func (p *Player) Inspect(wanted bool) (ticket int) {
	p.inspection.isAsked = wanted
	if p.followSelection() {
		return p.apply(param.Redraw)
	}
	return p.requested
}

// Inspector is nil while it is closed. Change it through the player, which
// knows what to draw again.
func (p *Player) Inspector() *inspect.Inspector { return p.inspection.inspector }

// Pick selects what is at a point, given as shares of the picture's width and
// height from its top left.
func (p *Player) Pick(x, y float64) (ticket int) {
	if inspector := p.Inspector(); inspector != nil {
		inspector.Pick(x, y)
	}
	return p.request()
}

// EditProgram draws with the reader's shaders if they compile, and otherwise says
// why not. It gives nil while there is no context to try them in.
func (p *Player) EditProgram(id int, vertex, fragment string) *inspect.Outcome {
	if p.gl == nil || p.gl.IsContextLost() {
		return nil
	}
	outcome := p.own().shaders.Edit(p.gl, id, inspect.Shaders{Vertex: vertex, Fragment: fragment})
	if outcome.Changed {
		// The guard starts again, since a shader can cost anything.
		p.tried = nil
		p.own().edits++
		p.apply(param.Rebuild)
	}
	return &outcome
}

// Programs lists the shaders that the reader can edit.
func (p *Player) Programs() inspect.Programs {
	programs := p.own().shaders.Programs()
	programs.Settings = map[string]string{}
	for _, setting := range p.settings.experiment.Settings {
		if setting.Effect == param.Rebuild {
			programs.Settings[setting.Key] = p.settings.values.Text(setting.Key)
		}
	}
	return programs
}

// Trace asks for a picture, and gives the tracer the calls that draw it.
func (p *Player) Trace(tracer Tracer) (ticket int) {
	p.inspection.traces = append(p.inspection.traces, trace{tracer, p.request()})
	return p.requested
}

func (p *Player) buildDrawing(stage *lab.Stage) (*lab.Drawing, error) {
	i := &p.inspection
	i.survey = inspect.NewSurvey()
	if p.gpu != nil {
		p.gpu.Watch = func(call *webgpu.Call) { i.trace(func(t Tracer) { t.AddWebGPU(call) }) }
	} else {
		p.hook()
	}
	i.enter(inspect.SetUp)
	defer i.enter(inspect.Idle)
	return p.settings.experiment.Build(stage)
}

func (i *inspection) trace(add func(Tracer)) {
	if i.tracing {
		for _, t := range i.traces {
			add(t.Tracer)
		}
	}
}

func (p *Player) hook() {
	i := &p.inspection
	p.own().shaders.Attach(p.gl)
	if i.inspector != nil {
		i.inspector.Attach(p.gl)
		i.builtFor = p.requested
	}
	inspected := p.gl.Hooks.Watch
	p.gl.Hooks.SkipsLoop = &i.skipsLoop
	p.gl.Hooks.Watch = func(call *webgl.Call) {
		i.survey.Watch(call, i.inspector != nil && i.inspector.IsCalling())
		i.updateSkipping()
		if inspected != nil {
			inspected(call)
		}
		i.trace(func(t Tracer) { t.Add(call) })
	}
}

func (p *Player) prepareDrawing(frame *lab.Frame, more func() bool) (float64, error) {
	if p.finished < p.inspection.builtFor {
		p.inspection.enter(inspect.SetUp)
	} else {
		p.inspection.enter(inspect.Upload)
	}
	defer p.inspection.enter(inspect.Idle)
	return p.drawing.Prepare(frame, more)
}

// pick lets a pending pick draw the frame first, out of sight, and reports
// whether it did.
func (p *Player) pick(frame *lab.Frame) bool {
	inspector := p.Inspector()
	if inspector == nil {
		return false
	}
	before := inspector.Selection()
	drew := inspector.BeforeFrame(inspect.Frame{
		Width: frame.Width, Height: frame.Height, PixelRatio: frame.PixelRatio,
		Backdrop: func() { p.drawBackdrop(frame) },
		Subject:  func() { p.drawing.Draw(frame) },
	})
	if found := inspector.Selection(); found != before {
		p.settings.change(changesFor(found), false)
		p.news |= StateChanged
	}
	return drew
}

func (p *Player) beginWatching(next *flight) {
	i := &p.inspection
	i.traces = slices.DeleteFunc(i.traces, func(t trace) bool { return t.ticket <= p.finished })
	i.tracing = len(i.traces) > 0
	i.survey.RecordsCommands = next.frame.Values.Text("panel") == "timeline"
	i.enter(inspect.Backdrop)
	next.slowed = i.tracing || i.inspector != nil
	next.marked = i.tracing || i.holding()
	for _, t := range i.traces {
		t.Begin()
	}
}

func (p *Player) endWatching() {
	p.inspection.tracing = false
	p.inspection.enter(inspect.Idle)
}
