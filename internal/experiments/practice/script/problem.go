// Package script reads and runs the part of C++ and of JavaScript that GL set-up
// code is written in. It knows no GL: its host provides every name. A text can
// reach nothing else, and every run ends within the limits below.
package script

import (
	"strings"

	"instancinglab/internal/lab"
)

// The limits of one text and of one run of it.
const (
	MostCharacters = 20_000
	MostSteps      = 200_000
	// MostBytes is for all the arrays that a run makes.
	MostBytes = 1 << 20
	// mostDepth keeps the parser and the interpreter within the browser's stack.
	mostDepth = 200
)

// Problem is what is wrong with a text. The page has the words for each code.
type Problem struct {
	Code string
	// Line counts from 1, and is 0 for the text as a whole.
	Line int
	Args lab.Args `ts:"Record<string, string | number>"`
}

// NewProblem takes its arguments as names and values in turn.
func NewProblem(line int, code string, args ...any) *Problem {
	problem := &Problem{code, line, lab.Args{}}
	for ; len(args) > 1; args = args[2:] {
		problem.Args[args[0].(string)] = args[1]
	}
	return problem
}

// Fail ends the run from inside a Function, at the line that called it.
func Fail(code string, args ...any) { failAt(0, code, args...) }

func failAt(line int, code string, args ...any) { panic(NewProblem(line, code, args...)) }

// catch is deferred. Any other panic is a fault of the Lab's, and goes on.
func catch(problem **Problem) {
	if cause := recover(); cause != nil {
		caught, ours := cause.(*Problem)
		if !ours {
			panic(cause)
		}
		*problem = caught
	}
}

// brief keeps a message readable whatever the text held.
func brief(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// nearest is the name that was probably meant, or "".
func nearest(name string, known map[string]Value) (best string) {
	least := min((len(name)+1)/6, 2) + 1
	// Names that differ in a digit are seldom a slip of the hand.
	if strings.ContainsAny(name, "1234") {
		least = 1
	}
	for candidate := range known {
		distance := editDistance(strings.ToLower(brief(name)), strings.ToLower(candidate))
		if distance < least || distance == least && candidate < best {
			best, least = candidate, distance
		}
	}
	return best
}

func editDistance(from, to string) int {
	row := make([]int, len(to)+1)
	for column := range row {
		row[column] = column
	}
	for index := range len(from) {
		diagonal := row[0]
		row[0]++
		for column := range len(to) {
			if from[index] != to[column] {
				diagonal++
			}
			diagonal, row[column+1] = row[column+1], min(diagonal, row[column]+1, row[column+1]+1)
		}
	}
	return row[len(to)]
}
