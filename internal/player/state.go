package player

import (
	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
)

// State is what the page builds its controls and messages from.
type State struct {
	// Settings are the current experiment's, then the common ones.
	Settings []param.Setting
	// Values holds booleans for switches, numbers for numbers, nil for an absent
	// time, and otherwise strings.
	Values map[string]any `ts:"Record<string, string | number | boolean | null>"`
	// Link is the query that reproduces the picture, as key and value.
	Link  [][2]string
	Notes []lab.Note
	// Failure, if not nil, is why there is no picture.
	Failure *lab.Note
	Status  Status
	// Autos are the numbers that "auto" stands for, by key.
	Autos      map[string]float32
	TakesModel bool
	// WebGPU is set if the experiment needs such a device, and not a WebGL context.
	WebGPU bool
	// Idle are the keys that have no effect just now, and so no control.
	Idle []string
	// Edits counts the changes to this experiment's picture that a link does not carry.
	Edits int
	// InMotion is set if the settings ask for animation.
	InMotion bool
}

// Status is what the guard is doing.
type Status struct {
	// Mode is "" if all is as asked, "lowered" for a default count that would not
	// animate, "still" for frames drawn only on demand, and "partial" for a count
	// that does not fit.
	Mode         string
	Drawn, Asked int
	// PredictedMs is for a frame of the count asked, or 0 if that cannot be told
	// within a factor of 2.
	PredictedMs float64
	// Progress is below 1 while instances are being made.
	Progress float64
}

func (p *Player) status() Status {
	g, asked := &p.guard, p.asked()
	status := Status{Asked: min(p.count(), asked.count), Progress: p.progress}
	status.Drawn = status.Asked
	if !p.guarded() || g.request != asked {
		return status
	}
	if g.lowered {
		status.Drawn = g.held
	}
	switch {
	case g.lowered && asked.given:
		// On the way to another count, the picture has not the one that was held.
		status.Mode, status.Drawn = "partial", p.drawn.Count
	case g.slow && p.settings.inMotion():
		status.Mode, status.PredictedMs = "still", g.heldMs
		return status
	case g.lowered:
		status.Mode = "lowered"
	default:
		return status
	}
	status.PredictedMs = g.statedMs
	return status
}

// State describes the player now. The next Tick does not announce what it has told.
func (p *Player) State() State {
	p.news &^= StateChanged
	state := State{
		Settings:   p.settings.declared,
		Values:     map[string]any{},
		Autos:      map[string]float32{},
		Link:       p.link(),
		Notes:      p.notes,
		Failure:    p.failure,
		Status:     p.status(),
		Edits:      p.own().edits,
		InMotion:   p.settings.inMotion(),
		WebGPU:     p.settings.experiment.WebGPU,
		TakesModel: p.settings.experiment.TakesModel,
	}
	for _, setting := range p.settings.declared {
		switch value := p.settings.values[setting.Key]; {
		case setting.Kind == param.Switch:
			state.Values[setting.Key] = value.Text == "on"
		case value.Numeric:
			state.Values[setting.Key] = value.Number
		case value.Text == "":
			state.Values[setting.Key] = nil
		default:
			state.Values[setting.Key] = value.Text
		}
		replaced := setting.ShapesModel && state.TakesModel && p.model != nil
		if replaced || setting.Idle != nil && setting.Idle(p.settings.values) {
			state.Idle = append(state.Idle, setting.Key)
		}
		if setting.Auto != nil {
			state.Autos[setting.Key] = setting.Auto(state.Status.Drawn)
		}
		if setting.Role == param.Count && !p.settings.isGiven(setting.Key) {
			state.Values[setting.Key] = p.wanted()
		}
	}
	return state
}

// Language is the language that the reader has chosen for code.
func (p *Player) Language() listing.Language { return listing.Language(p.settings.values.Text("code")) }

// Code is the source to show for the current settings.
func (p *Player) Code() []lab.Excerpt {
	if p.settings.experiment.Code == nil {
		return nil
	}
	return p.settings.experiment.Code(p.settings.values)
}
