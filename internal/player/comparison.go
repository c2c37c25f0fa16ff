package player

import (
	"slices"

	"instancinglab/internal/param"
)

// A count that was not given is the guard's to choose, and it would choose another
// for each method or technique. So when the reader switches one, the count that is
// on screen is kept, as though they had given it.

// followCount starts or ends such a comparison, after a change of settings.
// onScreen is the count that the guard had settled on before it, or 0.
func (p *Player) followCount(before param.Values, changes []Change, onScreen int) {
	values, key := p.settings.values, p.settings.keyOf(param.Count)
	switch {
	case values["exp"] != before["exp"] || p.settings.isGiven(key) || names(changes, key):
		p.compared = 0
	case p.compared == 0 && slices.ContainsFunc(p.settings.declared, func(setting param.Setting) bool {
		return setting.Compared && values[setting.Key] != before[setting.Key]
	}):
		p.compared = onScreen
	}
}

// settledCount is the count that the guard has chosen for the present settings, or 0.
func (p *Player) settledCount() int {
	if !p.guarded() || p.guard.request != p.asked() {
		return 0
	}
	return p.guard.held
}

// countKept reports whether a link needs the comparison's count, since without it
// the guard would choose another.
func (p *Player) countKept() bool {
	return p.compared > 0 && (p.compared != p.settings.count() || p.guard.slow || p.guard.lowered)
}

func names(changes []Change, key string) bool {
	return slices.ContainsFunc(changes, func(change Change) bool { return param.Normalize(change.Key) == key })
}
