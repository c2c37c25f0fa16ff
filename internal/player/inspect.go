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
	// builtFor is the ticket that the scene was built for. Until it is finished,
	// uploads count as setting up.
	builtFor int
	traces   []trace
	// tracing is set while a traced frame is being submitted.
	tracing bool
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
}

func (i *inspection) detach() {
	if i.inspector != nil {
		i.inspector.Detach()
	}
}

// follow does not wait for the build, so that the page may select something meanwhile.
func (i *inspection) follow(experiment *lab.Experiment) {
	if i.inspector != nil {
		i.inspector.Follow(experiment.ID)
	}
}

func (i *inspection) waiting() bool { return i.inspector != nil && i.inspector.Waiting() }

func (i *inspection) holding() bool { return i.inspector != nil && i.inspector.Holding() }

// Inspect opens or closes the inspector. Either way the scene is built again:
// to record its real set-up calls, or to be rid of the inspector's shaders.
func (p *Player) Inspect(open bool) (ticket int) {
	// The inspector follows WebGL's calls alone.
	open = open && !p.settings.experiment.WebGPU
	if open == (p.inspection.inspector != nil) {
		return p.requested
	}
	p.inspection.detach()
	p.inspection.inspector = nil
	if open {
		p.inspection.inspector = inspect.New()
		p.inspection.follow(p.settings.experiment)
	}
	// The guard carries on, so that a click finds the picture that was clicked on.
	p.drawing = nil
	return p.apply(param.Redraw)
}

// Inspector is nil while it is closed. Change it through the player, which
// knows what to draw again.
func (p *Player) Inspector() *inspect.Inspector { return p.inspection.inspector }

// Select highlights one run of the vertex shader, or with nil none.
func (p *Player) Select(selection *inspect.Selection) (ticket int) {
	if inspector := p.Inspector(); inspector != nil {
		inspector.Select(selection)
	}
	return p.request()
}

// Pick selects what is at a point, given as shares of the picture's width and
// height from its top left.
func (p *Player) Pick(x, y float64) (ticket int) {
	if inspector := p.Inspector(); inspector != nil {
		inspector.Pick(x, y)
	}
	return p.request()
}

// EditProgram draws with the reader's shaders if they compile, and otherwise
// says why not. The guard starts again, since a shader can cost anything.
func (p *Player) EditProgram(id int, vertex, fragment string) []inspect.ShaderProblem {
	inspector := p.Inspector()
	if inspector == nil {
		return nil
	}
	changed, problems := inspector.Edit(id, vertex, fragment)
	if changed {
		p.apply(param.Rebuild)
	}
	return problems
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
	p.gl.Hooks = webgl.Hooks{}
	if i.inspector != nil {
		i.inspector.Attach(p.gl, p.settings.experiment.ID)
		i.builtFor = p.requested
	}
	inspected := p.gl.Hooks.Watch
	p.gl.Hooks.Watch = func(call *webgl.Call) {
		i.survey.Watch(call)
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
	return inspector != nil && inspector.BeforeFrame(inspect.Frame{
		Width: frame.Width, Height: frame.Height, PixelRatio: frame.PixelRatio,
		Backdrop: func() { p.drawBackdrop(frame) },
		Subject:  func() { p.drawing.Draw(frame) },
	})
}

func (p *Player) beginWatching(next *flight) {
	i := &p.inspection
	i.enter(inspect.Backdrop)
	i.traces = slices.DeleteFunc(i.traces, func(t trace) bool { return t.ticket <= p.finished })
	i.tracing = len(i.traces) > 0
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
