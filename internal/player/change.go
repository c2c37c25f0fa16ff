package player

import (
	"maps"
	"math"
	"slices"

	"instancinglab/internal/param"
)

// leastTurn is the angle, in degrees, below which a link does not mention auto-rotation.
const leastTurn = 0.5

// Set applies changes and asks for a picture, even if nothing changed. Typed
// says that they come from a field, where a slip should not lose the value.
func (p *Player) Set(changes []Change, typed bool) (ticket int) {
	if len(changes) == 0 {
		// Nothing is new, so the frame need not be weighed again, nor the page told of the state.
		planned, news, failed := p.plan, p.news, p.failure != nil
		ticket = p.apply(param.Redraw)
		if p.plan = planned; !failed {
			p.news = news
		}
		return ticket
	}
	before, onScreen := p.settings.values, p.settledCount()
	return p.update(func() {
		p.notes = p.settings.change(changes, typed)
		p.followView(changes)
		p.followCount(before, changes, onScreen)
	})
}

// SetDefaults replaces the defaults that depend on the page.
func (p *Player) SetDefaults(defaults map[string]string) (ticket int) {
	if maps.Equal(defaults, p.settings.defaults) {
		return p.requested
	}
	return p.update(func() {
		p.settings.defaults = defaults
		p.settings.change(nil, false)
	})
}

// adjust changes settings on the player's own account, keeping the notes.
func (p *Player) adjust(changes ...Change) (ticket int) {
	return p.update(func() {
		p.settings.change(changes, false)
		p.followCount(p.settings.values, changes, 0)
	})
}

func (p *Player) update(change func()) (ticket int) {
	before := p.settings.values
	change()
	values := p.settings.values
	if values["exp"] != before["exp"] {
		p.tried, p.written, p.actions, p.clock, p.most = nil, nil, nil, clock{}, 0
		p.EndJob()
		// The next experiment gets an inspector of its own.
		p.inspection.inspector = nil
	} else if p.settings.startedMoving(before) && isSameSelection(values, before) {
		// A selection would hold the picture still.
		p.settings.change(changesFor(nil), false)
	}
	p.followSelection()
	// Auto-rotation stops where it is, and the link then says where.
	if !p.settings.rotates() && p.clock.spin != 0 {
		if turned, has := p.turned(); has {
			p.settings.change([]Change{turned}, false)
		}
		p.clock.spin = 0
	}
	return p.apply(p.settings.effectSince(before))
}

// turned is the yaw that auto-rotation has reached, if it has moved. A frozen
// time has its own.
func (p *Player) turned() (yaw Change, has bool) {
	key, values := p.settings.keyOf(param.Yaw), p.settings.values
	spin := p.clock.spin
	degrees := math.Round(1000*math.Remainder(values[key].Number+spin, 360)) / 1000
	return number(key, degrees), spin >= leastTurn && !values["time"].Numeric
}

// Link is the query that reproduces the picture as it stands now. State's does not
// follow auto-rotation, since it would then change at every frame.
func (p *Player) Link() [][2]string {
	link := p.link()
	if yaw, has := p.turned(); has {
		link = slices.DeleteFunc(link, func(pair [2]string) bool { return pair[0] == yaw.Key })
		link = append(link, [2]string{yaw.Key, yaw.Text})
	}
	return link
}

func (p *Player) link() [][2]string {
	link := p.settings.link()
	if p.countKept() {
		kept := number(p.settings.keyOf(param.Count), float64(p.compared))
		link = append(link, [2]string{kept.Key, kept.Text})
	}
	return link
}

// followView starts a view that was named from its own angle and distance, unless the
// same changes say otherwise.
func (p *Player) followView(changes []Change) {
	s := p.settings
	if view := s.inRole(param.View); view == nil || !names(changes, view.Key) {
		return
	}
	var resets []Change
	for _, role := range []param.Role{param.Yaw, param.Pitch, param.Zoom} {
		if setting := s.inRole(role); setting != nil && !names(changes, setting.Key) {
			resets = append(resets, Change{Key: setting.Key, Unset: true})
		}
	}
	s.change(resets, false)
	p.clock.spin = 0
}

// elevation is the view's own angle above the ground, in degrees.
func (s *settings) elevation() float64 {
	view := s.inRole(param.View)
	if view == nil {
		return 0
	}
	return float64(view.Elevations[slices.Index(view.Choices, s.values.Text(view.Key))])
}

// Orbit turns the camera by degrees and multiplies its zoom.
func (p *Player) Orbit(yaw, pitch, zoom float64) (ticket int) {
	s := p.settings
	if s.inRole(param.Yaw) == nil {
		return p.requested
	}
	round := func(value float64) float64 { return math.Round(100*value) / 100 }
	yawKey, pitchKey, zoomKey, elevation := s.keyOf(param.Yaw), s.keyOf(param.Pitch), s.keyOf(param.Zoom), s.elevation()
	return p.adjust(
		number(yawKey, round(math.Remainder(s.values[yawKey].Number+yaw, 360))),
		number(pitchKey, round(min(max(s.values[pitchKey].Number+pitch, -90-elevation), 90-elevation))),
		number(zoomKey, s.values[zoomKey].Number*zoom),
	)
}

func number(key string, value float64) Change { return Change{Key: key, Text: param.Format(value)} }
