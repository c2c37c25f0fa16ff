package script

// run is one run of a program.
type run struct {
	javaScript bool
	// names are the host's and the library's.
	names map[string]Value
	scope *scope
	// globals is the outermost scope if the text has a main, and otherwise nil.
	globals *scope
	statics map[*node]*cell
	// line is where the run is, and loop the line of the loop that has turned most.
	line, loop, mostTurns int
	steps, bytes, depth   int
	hasCalled             bool
	// jump is "break", "continue" or "return" while one is under way.
	jump     string
	returned Value
	// target is the variable whose value is being worked out.
	target string
}

// spend counts work, so that no text can hold the page.
func (r *run) spend(steps int) {
	if r.steps += steps; r.steps > MostSteps {
		failAt(r.loop, "endless", "most", MostSteps)
	}
}

// reserve counts memory. The work of filling it is counted too.
func (r *run) reserve(bytes int) {
	if r.bytes += bytes; r.bytes > MostBytes || bytes < 0 {
		Fail("tooMuchMemory", "most", MostBytes>>10)
	}
}

func (r *run) enter(n *node) {
	r.line = max(n.line, 1)
	r.spend(1)
	if r.depth++; r.depth > mostDepth {
		Fail("tooDeep")
	}
}

func (r *run) execute(n *node) {
	if n == nil {
		return
	}
	r.enter(n)
	outer := r.scope
	switch n.kind {
	case blockNode:
		r.scope = &scope{outer: outer}
		r.executeAll(n.parts)
	case groupNode:
		r.executeAll(n.parts)
	case declareNode:
		r.define(n)
	case ifNode:
		r.scope = &scope{outer: outer}
		condition := r.holds(n.parts[0])
		r.execute(n.parts[2-truth(condition)])
	case loopNode:
		r.scope = &scope{outer: outer}
		r.execute(n.parts[0])
		for turn := 0; turn == 0 && n.text == "do" || n.parts[1] == nil || r.holds(n.parts[1]); turn++ {
			if !r.turn(n, n.parts[3], turn) {
				break
			}
			if r.javaScript {
				// A function that was made in this turn keeps this turn's counter.
				r.scope = r.scope.copied()
			}
			r.execute(n.parts[2])
		}
	case eachNode:
		r.each(n)
	case jumpNode:
		r.returned = r.optional(n.parts[0])
		r.jump = n.text
	default:
		r.target = ""
		if r.place(n); n.kind == nameNode || n.kind == memberNode {
			// "shader.use;" does nothing, which cannot be what was meant.
			failAt(n.line, "idle", "name", brief(n.text))
		}
	}
	r.scope = outer
	r.depth--
}

// executeAll first makes the functions, so that a statement may stand above a function that it calls.
func (r *run) executeAll(statements []*node) {
	r.spend(len(statements) / 8)
	for _, isFunction := range []bool{true, false} {
		for _, statement := range statements {
			if statement.isFunction() == isFunction && r.jump == "" {
				r.execute(statement)
			}
		}
	}
}

func (r *run) holds(condition *node) bool {
	if condition.kind == declareNode {
		// Each turn of a loop declares it anew.
		r.scope = &scope{outer: r.scope.outer}
		r.execute(condition)
		condition = &node{kind: nameNode, line: condition.line, text: condition.text}
	}
	value := r.value(condition)
	if kind := typeOf(value).kind; !r.javaScript && (kind == blockType || kind == vectorType) {
		Fail("notNumber")
	}
	return isTrue(value)
}

func (r *run) each(n *node) {
	outer, collection := r.scope, r.value(n.parts[1])
	if typeOf(collection).kind == pointerType {
		Fail("isPointer", "name", brief(n.parts[1].text))
	}
	for turn := 0; turn < length(collection); turn++ {
		r.scope = &scope{outer: outer}
		if n.text == "in" {
			r.declare(n.parts[0], textOf(Integer(turn)))
		} else {
			r.declare(n.parts[0], r.item(collection, Integer(turn)))
		}
		if !r.turn(n, n.parts[2], turn) {
			break
		}
	}
}

// turn runs a loop's body, and reports whether the loop goes on.
func (r *run) turn(loop, body *node, turns int) bool {
	if turns >= r.mostTurns {
		r.loop, r.mostTurns = loop.line, turns
	}
	r.spend(1)
	outer := r.scope
	r.scope = &scope{outer: outer}
	r.execute(body)
	r.scope = outer
	jump := r.jump
	if jump != "return" {
		r.jump = ""
	}
	return jump == "" || jump == "continue"
}

func (r *run) optional(n *node) Value {
	if n == nil {
		return nil
	}
	return r.value(n)
}
