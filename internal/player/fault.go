package player

import (
	"cmp"
	"errors"
	"slices"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
)

// repeatedLossMs is how close two losses have to be to count as the scene's
// fault. Phones also drop the context of any tab left in the background.
const repeatedLossMs = 120_000

// Lose says that the browser took the context away. Attach brings it back.
func (p *Player) Lose() {
	wasEdited := p.own().shaders.IsEdited()
	p.Detach()
	p.guard.restart()
	p.notes = nil
	if wasEdited && !p.own().shaders.IsEdited() {
		p.notes = append(p.notes, lab.Note{Code: "editStopped"})
	}
	// Whoever wrote guard=off into a link is not the one whose device failed.
	if !p.settings.values.On("guard") {
		p.adjust(Change{Key: "guard", Unset: true})
		p.notes = append(p.notes, lab.Note{Code: "guardBack"})
	}
	count := p.count()
	if p.drawn.Values["exp"] == p.settings.values["exp"] {
		count = min(count, p.drawn.Target)
	}
	if p.now()-p.lostAt < repeatedLossMs && count > 100 {
		p.lowerCount(count/4, "lostAgain")
	}
	p.lostAt = p.now()
	p.request()
}

// lowerCount leaves one note for a reason, however often it is called. The note
// also keeps the count as it was first given, or "" for the default.
func (p *Player) lowerCount(count int, reason string) {
	key := p.settings.keyOf(param.Count)
	given, _ := p.settings.givenText(key)
	if earlier, found := p.takeNote(reason); found {
		given = earlier.Args["given"].(string)
	}
	p.adjust(number(key, float64(count)))
	p.notes = append(p.notes, lab.Note{Code: reason, Args: lab.Args{"count": count, "given": given}})
}

func (p *Player) takeNote(code string) (note lab.Note, found bool) {
	index := slices.IndexFunc(p.notes, func(note lab.Note) bool { return note.Code == code })
	if index < 0 {
		return lab.Note{}, false
	}
	note = p.notes[index]
	p.notes = slices.Delete(p.notes, index, index+1)
	return note, true
}

// fail deals with a build or an upload that went wrong.
func (p *Player) fail(err error) News {
	switch {
	case p.gl != nil && p.gl.IsContextLost():
		// Everything fails in a lost context. The page will hear of it and call Lose.
		p.drawing = nil
		return 0
	case errors.Is(err, render.ErrOutOfMemory):
		return p.runShort()
	default:
		p.failure = &lab.Note{Code: "shader", Args: lab.Args{"log": err.Error()}}
		return StateChanged
	}
}

// runShort answers a refused allocation with half the count.
func (p *Player) runShort() News {
	// The guard may be holding the count far below the setting.
	if target := cmp.Or(p.plan.target, p.asked().count); target > 1 {
		p.lowerCount(target/2, "outOfMemory")
		p.apply(param.Rebuild)
		return WakeNow
	}
	// The count was not the cause, so the reader gets theirs back.
	if note, found := p.takeNote("outOfMemory"); found {
		p.adjust(Change{Key: p.settings.keyOf(param.Count), Text: note.Args["given"].(string)})
	}
	p.failure = &lab.Note{Code: "memory"}
	return StateChanged
}
