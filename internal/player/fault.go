package player

import (
	"errors"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
)

// repeatedLossMs is how close two losses have to be to count as the scene's
// fault. Phones also drop the context of any tab left in the background.
const repeatedLossMs = 120_000

// Lose says that the browser took the context away. Attach brings it back.
func (p *Player) Lose() {
	p.Detach()
	p.guard.restart()
	p.notes = nil
	// Whoever wrote guard=off into a link is not the one whose device failed.
	if !p.settings.values.On("guard") {
		p.adjust(Change{Key: "guard", Unset: true})
		p.notes = append(p.notes, lab.Note{Code: "guardBack"})
	}
	count := p.settings.values.Int("count")
	if p.drawn.Values["exp"] == p.settings.values["exp"] {
		count = min(count, p.drawn.Heading)
	}
	if p.now()-p.lostAt < repeatedLossMs && count > 100 {
		p.lowerCount(count/4, "lostAgain")
	}
	p.lostAt = p.now()
	p.request()
}

func (p *Player) lowerCount(count int, reason string) {
	p.adjust(number("count", float64(count)))
	if last := len(p.notes) - 1; last >= 0 && p.notes[last].Code == reason {
		p.notes = p.notes[:last]
	}
	p.notes = append(p.notes, lab.Note{Code: reason, Args: lab.Args{"count": count}})
}

// fail deals with a build or an upload that went wrong.
func (p *Player) fail(err error) News {
	if p.gl.IsContextLost() {
		// Everything fails in a lost context. The page will hear of it and call Lose.
		p.scene = nil
		return 0
	}
	if !errors.Is(err, render.ErrOutOfMemory) {
		p.failure = &lab.Note{Code: "shader", Args: lab.Args{"log": err.Error()}}
		return StateChanged
	}
	count := p.settings.values.Int("count")
	if count <= 1 {
		p.failure = &lab.Note{Code: "memory"}
		return StateChanged
	}
	p.lowerCount(count/2, "outOfMemory")
	p.apply(param.Rebuild)
	return WakeSoon
}
