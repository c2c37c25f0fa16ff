package practice

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A variation is made from a template in testdata/compilers. There «a¦b» is a choice, whose way is marked
// with ✗ if it may be wrong, and with ∅ if it is right but not run. § is a number, and ¶ a random expression.
type variation struct {
	task *task
	// language is "cpp", "webgl" or "glsl".
	language string
	// In C++, outside is what stands outside any function, and statements are what main holds.
	outside, statements string
	hasMain             bool
	isWrong, isForeign  bool
}

const statementsMark = "--- statements\n"

// text is what a reader would type.
func (v *variation) text() string {
	if v.hasMain {
		return v.outside + "int main() {\n" + v.statements + "\nreturn 0;\n}\n"
	}
	return v.outside + v.statements
}

func variationsOf(t testing.TB, count int) (variations []*variation) {
	var templates []variation
	for _, language := range []string{"cpp", "webgl", "glsl"} {
		content, err := os.ReadFile("testdata/compilers/" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range strings.Split("\n"+string(content), "\n=== ")[1:] {
			id, text, _ := strings.Cut(section, "\n")
			templates = append(templates, variation{task: tasks[slices.Index(taskIDs(), id)], language: language, statements: text + "\n"})
		}
	}
	for seed := range count {
		made := templates[seed%len(templates)]
		random := rand.New(rand.NewPCG(uint64(seed), 25))
		w := weaver{random, &made, []float64{0, 0.08, 0.08, 0.25}[random.IntN(4)]}
		made.statements = w.weave(made.statements)
		if outside, statements, found := strings.Cut(made.statements, statementsMark); found {
			made.outside, made.statements, made.hasMain = outside, statements, random.IntN(3) == 0
		}
		if random.IntN(5) == 0 {
			made.statements, made.isWrong = w.mistype(made.statements), true
		}
		variations = append(variations, &made)
	}
	return variations
}

type weaver struct {
	*rand.Rand
	made *variation
	// daring is the chance that a choice may go a marked way.
	daring float64
}

func (w weaver) pick(words string) string {
	choices := strings.Split(words, " ")
	return choices[w.IntN(len(choices))]
}

func (w weaver) weave(template string) string {
	var text strings.Builder
	for template != "" {
		before, rest, found := strings.Cut(template, "«")
		for _, letter := range before {
			switch letter {
			case '§':
				text.WriteString(w.number())
			case '¶':
				text.WriteString(w.expression(3))
				w.made.isWrong = true
			default:
				text.WriteRune(letter)
			}
		}
		if template = rest; found {
			var ways []string
			ways, template = waysOf(rest)
			text.WriteString(w.weave(w.choose(ways)))
		}
	}
	return text.String()
}

// waysOf takes what follows a «, and gives what follows its » too.
func waysOf(text string) (ways []string, rest string) {
	depth, from := 0, 0
	for at, letter := range text {
		switch {
		case letter == '«':
			depth++
		case depth == 0 && (letter == '¦' || letter == '»'):
			if ways, from = append(ways, text[from:at]), at+len("¦"); letter == '»' {
				return ways, text[from:]
			}
		case letter == '»':
			depth--
		}
	}
	panic("a choice is not closed: " + text)
}

func (w weaver) choose(ways []string) string {
	isDaring := w.Float64() < w.daring
	fitting := slices.DeleteFunc(slices.Clone(ways), func(way string) bool {
		return isDaring != (strings.HasPrefix(way, "✗") || strings.HasPrefix(way, "∅"))
	})
	if len(fitting) == 0 {
		fitting = ways
	}
	way, isWrong := strings.CutPrefix(fitting[w.IntN(len(fitting))], "✗")
	way, isForeign := strings.CutPrefix(way, "∅")
	w.made.isWrong, w.made.isForeign = w.made.isWrong || isWrong, w.made.isForeign || isForeign
	return way
}

func (w weaver) number() string {
	return w.pick(map[string]string{
		"cpp":   "1 2 3 7 100 255 010 0x1F 2u 5ul 3L 0.5f 2.5 1e2 16777217 true",
		"webgl": "0 1 2 3 7 100 255 0x1F 0.5 2.5 1e2 16777217 4294967297 null",
		"glsl":  "1 2 3 7 0x10 0.5 2.5f",
	}[w.made.language])
}

func (w weaver) expression(depth int) string {
	language := w.made.language
	switch choice := w.IntN(9); {
	case depth == 0 && language == "glsl":
		return w.pick("a b " + w.number())
	case depth == 0:
		return w.pick("a b c " + w.number() + " " + w.number())
	case choice == 0:
		return w.pick(map[string]string{"cpp": "- + ! ~(int)", "webgl": "- + ! ~", "glsl": "- ~int"}[language]) + "(" + w.expression(depth-1) + ")"
	case choice == 1:
		return w.pick(map[string]string{
			"cpp":   "(int) (float) (unsigned) size_t static_cast<short> std::floor std::abs std::round",
			"webgl": "Math.floor Math.round Math.abs Math.trunc Math.max",
			"glsl":  "float int abs floor sign sin",
		}[language]) + "(" + w.expression(depth-1) + ")"
	case choice == 2:
		// An interpreter does not look into the way that is not taken, so both are plain.
		return "(" + w.expression(0) + " > " + w.expression(0) + " ? " + w.expression(0) + " : " + w.expression(0) + ")"
	case choice == 3 && language == "webgl":
		return "(" + w.expression(depth-1) + " " + w.pick("% & | ^ << >> < === && ||") + " " + w.expression(0) + ")"
	case choice == 3:
		// Now and then an integer's operator is given a float.
		cast, operators := w.pick("int int int int int int int "), "% & | ^ << >>"
		if language == "cpp" {
			operators += " < == && ||"
		}
		return "(" + cast + "(" + w.expression(depth-1) + ") " + w.pick(operators) + " " + w.pick("1 2 3 7 a") + ")"
	}
	return w.expression(depth-1) + " " + w.pick("+ - * / /") + " " + w.expression(w.IntN(depth))
}

var typed = regexp.MustCompile(`\w+|[^\s\w]`)

// mistype leaves a token out, or types another of the text's in its place.
func (w weaver) mistype(text string) string {
	places := typed.FindAllStringIndex(text, -1)
	at, other := places[w.IntN(len(places))], places[w.IntN(len(places))]
	if strings.HasPrefix(text[strings.LastIndex(text[:at[0]], "\n")+1:], "#") {
		return text
	}
	return text[:at[0]] + w.pick(" "+text[other[0]:other[1]]) + " " + text[at[1]:]
}
