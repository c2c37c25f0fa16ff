package player

import (
	"slices"

	"instancinglab/internal/param"
)

// likePixels is how much two canvases may differ in area and still be compared:
// a note that comes and goes can take a line from the picture.
const likePixels = 1.25

// Trial is the latest frame by one method, kept for comparison with the others.
type Trial struct {
	Method     string
	Copies     int
	Stats      Stats
	RoughFrame bool

	values param.Values
	pixels float64
}

func (p *Player) recordTrial() {
	method := p.drawn.Values.Text(p.settings.keyOf(param.Method))
	if method == "" {
		return
	}
	_, copies := p.describe()
	trial := Trial{method, copies, p.stats, p.shownTime.rough, p.drawn.Values, float64(p.drawn.Width * p.drawn.Height)}
	// Methods are compared by what they send every frame.
	trial.Stats.UploadedBytes -= p.stats.preparedBytes
	p.tried = append(slices.DeleteFunc(p.tried, func(earlier Trial) bool { return earlier.Method == method }), trial)
}

// comparable are the trials that differ from the picture on screen in their
// method alone, and in which way the camera faces.
func (p *Player) comparable() []Trial {
	conditions := slices.DeleteFunc(slices.Clone(p.settings.declared), func(setting param.Setting) bool {
		aside := slices.Contains([]param.Role{param.Method, param.Yaw, param.Pitch, param.Rotate}, setting.Role)
		drawn := setting.Effect != param.Redraw || slices.ContainsFunc(p.settings.experiment.Settings, func(own param.Setting) bool { return own.Key == setting.Key })
		return aside || !drawn
	})
	pixels := float64(p.drawn.Width * p.drawn.Height)
	return slices.DeleteFunc(slices.Clone(p.tried), func(trial Trial) bool {
		differs := func(setting param.Setting) bool { return trial.values[setting.Key] != p.drawn.Values[setting.Key] }
		return slices.ContainsFunc(conditions, differs) || max(trial.pixels/pixels, pixels/trial.pixels) > likePixels
	})
}
