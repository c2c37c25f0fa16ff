package player

import (
	"slices"

	"instancinglab/internal/param"
)

// likePixels is how much two canvases may differ in area with no word said:
// a note that comes and goes can take a line from the picture.
const likePixels = 1.25

// Trial is the latest frame by one method, kept for comparison with the others.
type Trial struct {
	Method     string
	Copies     int
	Stats      Stats
	RoughFrame bool
	// Width and Height are the canvas's. Resized is set if it now has another size.
	Width, Height int
	Resized       bool

	values param.Values
	// count is the one that was wanted, of which Copies may fall short.
	count int
}

func (p *Player) recordTrial() {
	method := p.drawn.Values.Text(p.settings.keyOf(param.Method))
	if method == "" {
		return
	}
	trial := Trial{
		Method: method, Copies: p.drawing.described.copies, Stats: p.stats, RoughFrame: p.shownTime.rough,
		Width: p.drawn.Width, Height: p.drawn.Height, values: p.drawn.Values, count: p.wanted(),
	}
	// Methods are compared by what they send every frame.
	trial.Stats.UploadedBytes -= p.stats.preparedBytes
	p.tried = append(slices.DeleteFunc(p.tried, func(earlier Trial) bool { return earlier.Method == method }), trial)
}

// comparable are the trials that differ from the picture on screen in their
// method alone, in which way the camera faces, and in the canvas's size.
func (p *Player) comparable() []Trial {
	conditions := slices.DeleteFunc(slices.Clone(p.settings.declared), func(setting param.Setting) bool {
		aside := slices.Contains([]param.Role{param.Method, param.Yaw, param.Pitch, param.Rotate}, setting.Role)
		drawn := setting.Effect != param.Redraw || slices.ContainsFunc(p.settings.experiment.Settings, func(own param.Setting) bool { return own.Key == setting.Key })
		return aside || !drawn
	})
	trials := slices.DeleteFunc(slices.Clone(p.tried), func(trial Trial) bool {
		return trial.count != p.wanted() || slices.ContainsFunc(conditions, func(setting param.Setting) bool {
			return trial.values[setting.Key] != p.drawn.Values[setting.Key]
		})
	})
	for index := range trials {
		trial := &trials[index]
		ratio := float64(trial.Width*trial.Height) / float64(p.drawn.Width*p.drawn.Height)
		trial.Resized = max(ratio, 1/ratio) > likePixels
	}
	return trials
}

// wanted is the count that the slider shows.
func (p *Player) wanted() int {
	if p.isCountFixed() {
		return p.count()
	}
	return p.status().Drawn
}
