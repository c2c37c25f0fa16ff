package player

import (
	"cmp"

	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/webgl"
)

// built is an experiment in a context.
//
// The page may call between any two steps of a frame, when the drawing can be half
// prepared. So the page never reaches the drawing itself: it is given what was
// noted as a frame finished, and its actions wait for a finished frame.
type built struct {
	*lab.Drawing
	// shown is the frame on screen. It is nil until there is one, and while the
	// drawing is being prepared for a change.
	shown *lab.Frame
	// described is nil until a frame has finished.
	described *description
}

// description is what a finished frame had in it.
type description struct {
	subject lab.Description
	copies  int
	first   inspect.FirstDraw
	// commands have no First unless the timeline is open.
	commands inspect.Commands
}

// action is something that the reader did to the picture.
type action struct {
	name string
	x, y float64
}

// belongings are what the reader has made in one experiment. They outlast builds,
// contexts and visits to other experiments.
type belongings struct {
	memory  lab.Memory
	shaders inspect.Library
	// edits counts the actions and shader edits.
	edits int
}

// own are the belongings of the experiment that is shown.
func (p *Player) own() *belongings {
	id := p.settings.experiment.ID
	if p.belongings[id] == nil {
		p.belongings[id] = &belongings{}
	}
	return p.belongings[id]
}

// reset frees every object of the context, and drops all that refers to one. The
// player resets a context nowhere else.
func (p *Player) reset() {
	p.inspection.detach()
	p.drawing, p.pace.flights = nil, nil
	if p.device != nil {
		p.device.Reset()
	}
}

// build starts from a clean context, whether the cause is a new experiment or a
// restored context.
func (p *Player) build() error {
	p.reset()
	drawing, err := p.buildDrawing(&lab.Stage{
		GL: p.gl, GPU: p.gpu, Values: p.settings.values, Model: p.model, Submission: p.written, Memory: &p.own().memory,
	})
	if err != nil {
		return err
	}
	p.drawing, p.most, p.guard.probe = &built{Drawing: drawing}, drawing.Most, cmp.Or(drawing.Probe, defaultProbe)
	// The first frame's uploads are then its instances, not meshes and textures.
	*p.device.counters(), p.carried, p.plan = webgl.Counters{}, 0, plan{}
	return nil
}

// describe notes what the frame that has just finished had in it.
func (p *Player) describe() {
	described := &description{first: p.inspection.survey.First(p.gl)}
	described.commands = p.inspection.survey.Commands(p.Language(), p.stats.subject())
	if p.drawing.Describe != nil {
		described.subject = p.drawing.Describe(&p.drawn)
	}
	switch {
	case described.subject.Copies != nil:
		described.copies = *described.subject.Copies
	case p.settings.inRole(param.Count) != nil:
		described.copies = p.drawn.Count
	default:
		described.copies = p.stats.Instances - p.stats.Backdrop.Instances
	}
	p.drawing.described = described
}

// Act hands the experiment something that the reader does to the picture on screen,
// or to the next one if that is on its way.
func (p *Player) Act(name string, x, y float64) (ticket int) {
	p.actions = append(p.actions, action{name, x, y})
	p.own().edits++
	p.act()
	return p.request()
}

// act hands over the actions that are waiting, if the drawing can take them, and
// reports whether it did.
func (p *Player) act() bool {
	if len(p.actions) == 0 || p.drawing == nil || p.drawing.shown == nil {
		return false
	}
	for _, action := range p.actions {
		if p.drawing.Act != nil {
			p.drawing.Act(p.drawing.shown, action.name, action.x, action.y)
		}
	}
	p.actions = nil
	return true
}
