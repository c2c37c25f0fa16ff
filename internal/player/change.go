package player

import (
	"math"
	"slices"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
)

// Set applies changes and asks for a picture, even if nothing changed. Typed
// says that they come from a field, where a slip should not lose the value.
func (p *Player) Set(changes []Change, typed bool) (ticket int) {
	if len(changes) == 0 {
		return p.apply(param.Redraw)
	}
	// A named view starts from its own angle and distance, unless the same
	// changes say otherwise.
	if slices.ContainsFunc(changes, func(change Change) bool { return param.Normalize(change.Key) == "view" }) {
		changes = slices.Concat(cameraReset, changes)
		p.clock.spin = 0
	}
	return p.update(func() { p.notes = p.settings.change(changes, typed) })
}

// SetDefaults replaces the defaults that depend on the page.
func (p *Player) SetDefaults(defaults map[string]string) (ticket int) {
	return p.update(func() {
		p.settings.defaults = defaults
		p.settings.change(nil, false)
	})
}

// adjust changes settings on the player's own account, keeping the notes.
func (p *Player) adjust(changes ...Change) (ticket int) {
	return p.update(func() { p.settings.change(changes, false) })
}

func (p *Player) update(change func()) (ticket int) {
	before := p.settings.values
	change()
	values := p.settings.values
	if values["exp"] != before["exp"] {
		p.tried, p.clock = nil, clock{}
		p.endJob()
	}
	// Auto-rotation stops where it is, and the link then says where.
	if !values.On("rotate") && p.clock.spin != 0 {
		yaw := float64(values.Float("yaw")) + p.clock.spin
		p.clock.spin = 0
		if !values["time"].Numeric {
			p.settings.change([]Change{number("yaw", math.Remainder(yaw, 360))}, false)
		}
	}
	return p.apply(p.settings.effectSince(before))
}

var cameraReset = []Change{{Key: "yaw", Unset: true}, {Key: "pitch", Unset: true}, {Key: "zoom", Unset: true}}

// Orbit turns the camera by degrees and multiplies its zoom.
func (p *Player) Orbit(yaw, pitch, zoom float64) (ticket int) {
	values := p.settings.values
	if _, orbits := values["yaw"]; !orbits {
		return p.requested
	}
	round := func(value float64) float64 { return math.Round(100*value) / 100 }
	elevation := float64(lab.ViewOf(values).Elevation())
	return p.adjust(
		number("yaw", round(math.Remainder(values["yaw"].Number+yaw, 360))),
		number("pitch", round(min(max(values["pitch"].Number+pitch, -90-elevation), 90-elevation))),
		number("zoom", values["zoom"].Number*zoom),
	)
}

func number(key string, value float64) Change { return Change{Key: key, Text: param.Format(value)} }
