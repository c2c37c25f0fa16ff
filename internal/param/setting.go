// Package param declares, parses, clamps and encodes settings. Controls, links
// and element attributes all derive from one Setting.
package param

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is what a setting holds.
type Kind string

// The kinds of setting.
const (
	Choice  Kind = "choice"  // one of Choices
	Switch  Kind = "switch"  // on or off
	Integer Kind = "integer" // from Min to Max
	Number  Kind = "number"  // from Min to Max
	List    Kind = "list"    // keys, separated by commas
)

// Effect is what a change to a setting costs.
type Effect uint8

// The effects, cheapest first.
const (
	// Redraw only draws again.
	Redraw Effect = iota
	// Reprobe may change what a unit of work costs, so the guard trusts its
	// measurements less. A number does so only when it more than doubles.
	Reprobe
	// Rebuild resets the context and builds the experiment again.
	Rebuild
)

// Place is where a setting's control goes.
type Place string

// The places for a control.
const (
	NoControl Place = ""
	Main      Place = "main" // beside the picture, in an embed too
	More      Place = "more" // folded away
)

// Role is what a setting means to the player and the page, which know no
// experiment's keys. An experiment has at most one setting in each role.
type Role string

// The roles.
const (
	NoRole Role = ""
	Count  Role = "count"  // what the guard may lower
	Method Role = "method" // ways to draw one picture, which the page compares
	View   Role = "view"   // where the camera starts; choosing one resets the next three
	Yaw    Role = "yaw"
	Pitch  Role = "pitch"
	Zoom   Role = "zoom"
	Rotate Role = "rotate" // a switch that turns the camera as time passes
)

// AnyValue stands for all of a setting's values.
const AnyValue = "*"

// Setting declares one key.
type Setting struct {
	Key  string
	Kind Kind
	Role Role
	// Default is in canonical form. For a number it may be a word such as
	// "auto", or empty, which is then accepted as well as numbers.
	Default string
	Choices []string
	// Tagged choices ignore a suffix such as the "-CN" of a language tag.
	Tagged   bool
	Min, Max float64
	// Step and Log shape the slider; they do not restrict the value.
	Step   float64
	Log    bool
	Effect Effect
	Place  Place
	// MovesWhen is the value, if any, at which the picture changes with time.
	MovesWhen string
	// Shared is set if the key means the same in all the experiments that declare it so,
	// and they then have one value. Any other setting is remembered for each apart.
	Shared bool
	// Fleeting is the value, if any, of a Shared setting that does not follow the reader
	// to another experiment. It may be AnyValue.
	Fleeting string
	// Compared is set for a method or a technique, which the reader switches to see what
	// the same count then costs.
	Compared bool
	// ShapesModel is set if it has no effect on a model of the reader's own.
	ShapesModel bool
	// Idle, if not nil, reports whether other settings leave it with no effect.
	Idle func(Values) bool
	// Elevations are, for each choice of a View, its angle above the ground in degrees.
	Elevations []float32
	// Auto gives the number that the default "auto" stands for at a count.
	Auto func(count int) float32
}

// Moves reports whether its value asks for the picture to change with time.
func (s *Setting) Moves(values Values) bool {
	return s.MovesWhen != "" && values.Text(s.Key) == s.MovesWhen
}

// Value is a setting's value.
type Value struct {
	// Text is the canonical form, as it stands in a link.
	Text string
	// Number is valid if Numeric is set.
	Number  float64
	Numeric bool
}

// Verdict says how Parse took its input.
type Verdict uint8

// The verdicts.
const (
	Accepted Verdict = iota
	Clamped          // out of range: the value is the nearest limit
	Nonsense         // unreadable: the value is the default
)

// maxText is far longer than any real value.
const maxText = 400

// Parse reads a value as people type it.
func (s *Setting) Parse(text string) (Value, Verdict) {
	text = Normalize(text)
	if len(text) <= maxText {
		if value, verdict := s.parse(text); verdict != Nonsense {
			return value, verdict
		}
	}
	value, _ := s.parse(s.Default)
	return value, Nonsense
}

func (s *Setting) parse(text string) (Value, Verdict) {
	switch s.Kind {
	case Switch:
		switch text {
		// An attribute with no value is on, as in HTML.
		case "on", "true", "1", "yes", "":
			return Value{Text: "on"}, Accepted
		case "off", "false", "0", "no":
			return Value{Text: "off"}, Accepted
		}
		return Value{}, Nonsense
	case Choice:
		if cut := strings.IndexAny(text, "-_"); s.Tagged && cut > 0 {
			text = text[:cut]
		}
		if !slices.Contains(s.Choices, text) {
			return Value{}, Nonsense
		}
		number, numeric := parseNumber(text, true)
		return Value{text, number, numeric}, Accepted
	case List:
		words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", ;、", r) })
		return Value{Text: strings.Join(words, ",")}, Accepted
	default:
		return s.parseInRange(text)
	}
}

func (s *Setting) parseInRange(text string) (Value, Verdict) {
	number, numeric := parseNumber(text, s.Kind == Integer)
	if !numeric {
		if text == s.Default {
			return Value{Text: text}, Accepted
		}
		return Value{}, Nonsense
	}
	// Four decimals are finer than any picture shows, and keep links short.
	precision := 1e4
	if s.Kind == Integer {
		precision = 1
	}
	verdict := Accepted
	if number < s.Min || number > s.Max {
		verdict = Clamped
	}
	// Adding zero turns -0 into 0.
	number = math.Round(min(max(number, s.Min), s.Max)*precision)/precision + 0
	return Value{Format(number), number, true}, verdict
}

// Format writes a number in the form that Parse reads back.
func Format(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// Values are the settings in force, by key. A key that is absent reads as
// empty, zero or off.
type Values map[string]Value

// Defaults are the values of settings that nobody has changed.
func Defaults(settings []Setting) Values {
	values := Values{}
	for _, setting := range settings {
		values[setting.Key], _ = setting.Parse(setting.Default)
	}
	return values
}

// Text is a value's canonical form.
func (v Values) Text(key string) string { return v[key].Text }

// On reports whether a switch is on.
func (v Values) On(key string) bool { return v[key].Text == "on" }

// Int is an integer's or a numeric choice's value.
func (v Values) Int(key string) int { return int(v[key].Number) }

// Float is a number's value.
func (v Values) Float(key string) float32 { return float32(v[key].Number) }
