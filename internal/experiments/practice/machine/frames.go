package machine

import (
	"strings"

	"instancinglab/internal/experiments/practice/script"
)

// Run runs a reader's program for so many frames, and keeps the last of them. A program with a render
// loop of its own goes round that loop. Any other is one frame, and runs again from its start.
func (m *Machine) Run(program *script.Program, names map[string]script.Value, frames int) *script.Problem {
	begun := 0
	// next begins a frame, unless the one under way has drawn nothing yet.
	next := func() bool {
		if m.HasLoop = true; !m.hasDrawn {
			return true
		}
		if begun == frames {
			return false
		}
		begun++
		m.Begin()
		return true
	}
	turns := 0
	var waiting []func()
	if program.JavaScript {
		ask := script.Function(func(call *script.Call) script.Value {
			call.Takes(1, 1)
			waiting = append(waiting, call.Callback(0))
			return script.Integer(1)
		})
		names["requestAnimationFrame"], names["window"] = ask, script.Record{"requestAnimationFrame": ask}
	} else {
		names["glfwWindowShouldClose"] = script.Function(func(*script.Call) script.Value {
			turns++
			return script.Integer(truth(turns > frames || !next()))
		})
		for _, name := range strings.Fields("window processInput glfwSwapBuffers glfwPollEvents glfwDestroyWindow glfwTerminate") {
			names[name] = script.Function(nothing)
		}
	}
	animate := func() {
		for ; len(waiting) > 0 && turns < frames && next(); turns++ {
			due := waiting
			waiting = nil
			for _, callback := range due {
				callback()
			}
		}
	}
	defer func() { m.call = script.Call{} }()
	for begun < frames && !m.HasLoop {
		begun++
		m.Begin()
		if problem := program.Run(names, animate); problem != nil {
			return m.explainName(problem)
		}
	}
	return nil
}
