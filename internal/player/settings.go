package player

import (
	"slices"
	"strings"

	"instancinglab/internal/lab"
	"instancinglab/internal/param"
)

// Change sets one key as the reader or the author typed it.
type Change struct {
	Key, Text string
	// Unset returns the key to its default.
	Unset bool
}

// settings turns what was given into the values in force.
type settings struct {
	// given holds canonical text. Keys of other experiments wait here, as they
	// were typed, until one of those is shown.
	given map[string]string
	// defaults come from the page: its language, or reduced motion.
	defaults map[string]string

	experiment *lab.Experiment
	declared   []param.Setting
	// values is replaced, never changed, so a frame can keep the one it drew.
	values param.Values
}

func newSettings() *settings {
	s := &settings{given: map[string]string{}, defaults: map[string]string{}}
	s.change(nil, false)
	return s
}

// slot is where a key is kept. Count and method mean something else in each
// experiment, so each remembers its own; the other keys carry over.
func (s *settings) slot(key string) string {
	if key == "count" || key == "method" {
		return s.experiment.ID + "." + key
	}
	return key
}

func (s *settings) isGiven(key string) bool {
	_, given := s.given[s.slot(key)]
	return given
}

// change applies changes, of which the last to a key wins. Nonsense falls back
// to the default or, with keep, leaves the setting as it was.
func (s *settings) change(changes []Change, keep bool) (notes []lab.Note) {
	latest := map[string]Change{}
	for _, change := range changes {
		latest[param.Normalize(change.Key)] = change
	}
	values := param.Values{}
	resolve := func(declared []param.Setting) {
		for index := range declared {
			setting := &declared[index]
			value, note := s.resolve(setting, latest, keep)
			values[setting.Key] = value
			if note != nil {
				notes = append(notes, *note)
			}
		}
	}
	common := lab.Common()
	resolve(common)
	s.experiment = lab.Find(values.Text("exp"))
	resolve(s.experiment.Settings)
	s.declared, s.values = slices.Concat(s.experiment.Settings, common), values

	for key, change := range latest {
		if _, resolved := values[key]; !resolved && slices.Contains(Keys(), key) && s.slot(key) == key {
			delete(s.given, key)
			if !change.Unset {
				s.given[key] = change.Text
			}
		}
	}
	return notes
}

// resolve finds one setting's value, using up its change if it has one.
func (s *settings) resolve(setting *param.Setting, latest map[string]Change, keep bool) (param.Value, *lab.Note) {
	slot := s.slot(setting.Key)
	previous, given := s.given[slot]
	text := previous
	if change, changed := latest[setting.Key]; changed {
		blank := setting.Kind != param.Switch && param.Normalize(change.Text) == ""
		text, given = change.Text, !change.Unset && !blank
	}
	if !given {
		delete(s.given, slot)
		return s.fallback(setting), nil
	}
	value, verdict := setting.Parse(text)
	if verdict == param.Nonsense {
		if keep && s.isGiven(setting.Key) {
			value, _ = setting.Parse(previous)
		} else {
			delete(s.given, slot)
			value = s.fallback(setting)
		}
	} else {
		s.given[slot] = value.Text
	}
	if verdict == param.Accepted {
		return value, nil
	}
	code := map[param.Verdict]string{param.Clamped: "clamped", param.Nonsense: "nonsense"}[verdict]
	if value.Text == "" {
		code = "ignored"
	}
	return value, &lab.Note{Code: code, Args: lab.Args{"key": setting.Key, "given": shorten(text), "used": value.Text}}
}

func (s *settings) fallback(setting *param.Setting) param.Value {
	text, overridden := s.defaults[setting.Key]
	if !overridden {
		text = setting.Default
	}
	value, _ := setting.Parse(text)
	return value
}

// shorten keeps a note readable whatever a link held.
func shorten(text string) string {
	const most = 40
	if runes := []rune(strings.TrimSpace(text)); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return strings.TrimSpace(text)
}

// effectSince is the greatest cost of the differences from earlier values.
func (s *settings) effectSince(before param.Values) (effect param.Effect) {
	for _, setting := range s.declared {
		was, is := before[setting.Key], s.values[setting.Key]
		gentle := setting.Kind == param.Number && is.Numeric && was.Numeric && is.Number <= 2*was.Number
		if was != is && (setting.Effect != param.Reprobe || !gentle) {
			effect = max(effect, setting.Effect)
		}
	}
	return effect
}

// link lists the keys that reproduce the picture. A given count stays even at
// its default, because the guard lowers only a count that was not given.
func (s *settings) link() [][2]string {
	pairs := [][2]string{{"exp", s.experiment.ID}}
	for _, setting := range s.declared {
		text, given := s.given[s.slot(setting.Key)]
		_, varies := s.defaults[setting.Key]
		if given && setting.Key != "exp" && (text != setting.Default || varies || setting.Key == "count") {
			pairs = append(pairs, [2]string{setting.Key, text})
		}
	}
	return pairs
}

// Keys lists every key of every experiment.
func Keys() []string {
	declared := lab.Common()
	for _, experiment := range lab.Experiments {
		declared = append(declared, experiment.Settings...)
	}
	var keys []string
	for _, setting := range declared {
		if !slices.Contains(keys, setting.Key) {
			keys = append(keys, setting.Key)
		}
	}
	return keys
}
