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
	catalog *lab.Catalog
	// known has a declaration of every key of every experiment.
	known map[string]param.Setting
	// given holds canonical text, by slot. Keys of other experiments wait here, as they
	// were typed, until one of those is shown.
	given map[string]string
	// defaults come from the page: its language, or reduced motion.
	defaults map[string]string

	experiment *lab.Experiment
	declared   []param.Setting
	// values is replaced, never changed, so a frame can keep the one it drew.
	values param.Values
}

func newSettings(catalog *lab.Catalog) *settings {
	s := &settings{catalog: catalog, known: map[string]param.Setting{}, given: map[string]string{}, defaults: map[string]string{}}
	for _, setting := range catalog.Settings() {
		s.known[setting.Key] = setting
	}
	s.change(nil, false)
	return s
}

// inRole is the experiment's setting in a role, or nil.
func (s *settings) inRole(role param.Role) *param.Setting {
	for index := range s.declared {
		if s.declared[index].Role == role {
			return &s.declared[index]
		}
	}
	return nil
}

// keyOf is that setting's key. With none it is "", whose value is empty.
func (s *settings) keyOf(role param.Role) string {
	if setting := s.inRole(role); setting != nil {
		return setting.Key
	}
	return ""
}

// count is 0 in an experiment that has none.
func (s *settings) count() int { return s.values.Int(s.keyOf(param.Count)) }

// slotIn is where an experiment's setting is kept.
func slotIn(experiment *lab.Experiment, setting *param.Setting) string {
	if setting.Shared {
		return setting.Key
	}
	return experiment.ID + "." + setting.Key
}

// givenText is the canonical text of one of the experiment's own keys, if it was given.
func (s *settings) givenText(key string) (text string, given bool) {
	index := slices.IndexFunc(s.declared, func(setting param.Setting) bool { return setting.Key == key })
	if index < 0 {
		return "", false
	}
	text, given = s.given[slotIn(s.experiment, &s.declared[index])]
	return text, given
}

func (s *settings) isGiven(key string) bool {
	_, given := s.givenText(key)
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
	common := s.catalog.Common()
	// The first of them is "exp".
	resolve(common[:1])
	if next := s.catalog.Find(values.Text("exp")); next != s.experiment {
		s.experiment, s.declared = next, slices.Concat(next.Settings, common)
		for _, setting := range common {
			if setting.Fleeting == param.AnyValue || setting.Fleeting == s.given[setting.Key] {
				delete(s.given, setting.Key)
			}
		}
	}
	resolve(common[1:])
	resolve(s.experiment.Settings)
	s.values = values

	for key, change := range latest {
		if _, resolved := values[key]; !resolved {
			s.hold(key, change)
		}
	}
	return notes
}

// hold keeps a change to a key that the experiment lacks, for those that have it. A
// count or a method is only ever meant for the experiment that is shown.
func (s *settings) hold(key string, change Change) {
	for _, experiment := range s.catalog.Experiments {
		for index := range experiment.Settings {
			setting := &experiment.Settings[index]
			if setting.Key != key || setting.Role == param.Count || setting.Role == param.Method {
				continue
			}
			delete(s.given, slotIn(experiment, setting))
			if !change.Unset {
				s.given[slotIn(experiment, setting)] = change.Text
			}
		}
	}
}

// resolve finds one setting's value, using up its change if it has one.
func (s *settings) resolve(setting *param.Setting, latest map[string]Change, keep bool) (param.Value, *lab.Note) {
	slot := slotIn(s.experiment, setting)
	previous, wasGiven := s.given[slot]
	text, given := previous, wasGiven
	if change, changed := latest[setting.Key]; changed {
		blank := setting.Kind != param.Switch && param.Normalize(change.Text) == ""
		text, given = change.Text, !change.Unset && !blank
	}
	if !given {
		delete(s.given, slot)
		return s.fallback(setting), nil
	}
	value, verdict := setting.Parse(text)
	if setting.Kind == param.List && verdict == param.Accepted {
		return s.resolveKeys(setting, value)
	}
	if verdict == param.Nonsense {
		if keep && wasGiven {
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

// resolveKeys keeps the words of a list that name something. With none left, a
// misspelt list is as good as absent.
func (s *settings) resolveKeys(setting *param.Setting, list param.Value) (param.Value, *lab.Note) {
	var kept, unknown []string
	for word := range strings.FieldsFuncSeq(list.Text, func(r rune) bool { return r == ',' }) {
		if _, known := s.known[word]; known || word == "none" || word == string(param.Main) {
			kept = append(kept, word)
		} else {
			unknown = append(unknown, word)
		}
	}
	value := param.Value{Text: strings.Join(kept, ",")}
	s.given[slotIn(s.experiment, setting)] = value.Text
	if len(unknown) == 0 {
		return value, nil
	}
	return value, &lab.Note{Code: "unknownKeys", Args: lab.Args{"key": setting.Key, "given": shorten(strings.Join(unknown, ","))}}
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
		text, given := s.given[slotIn(s.experiment, &setting)]
		_, varies := s.defaults[setting.Key]
		if given && setting.Key != "exp" && (text != setting.Default || varies || setting.Role == param.Count) {
			pairs = append(pairs, [2]string{setting.Key, text})
		}
	}
	return pairs
}

// Key is a setting of any experiment.
type Key struct {
	Key  string
	Role param.Role
	// PerExperiment keys may take another value when the experiment changes.
	PerExperiment bool
	// Moves is set for a switch that keeps the picture in motion while it is on.
	Moves bool
}

// Keys lists every key of every experiment.
func (p *Player) Keys() (keys []Key) {
	for _, setting := range p.settings.catalog.Settings() {
		keys = append(keys, Key{setting.Key, setting.Role, p.settings.isPerExperiment(setting), setting.MovesWhen == "on"})
	}
	return keys
}

// isPerExperiment reports whether a key has more than one slot, or a value that is dropped.
func (s *settings) isPerExperiment(setting param.Setting) bool {
	slots := map[string]bool{}
	for _, experiment := range s.catalog.Experiments {
		for _, declared := range experiment.Settings {
			if declared.Key == setting.Key {
				slots[slotIn(experiment, &declared)] = true
			}
		}
	}
	return len(slots) > 1 || setting.Fleeting != ""
}
