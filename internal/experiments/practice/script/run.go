package script

// run is one run of a program.
type run struct {
	javaScript bool
	names      map[string]Value
	scope      *scope
	// line is where the run is, and loop the line of the loop that has turned most.
	line, loop, mostTurns int
	steps, bytes, depth   int
	// jump is "break", "continue" or "return" while one is under way.
	jump     string
	returned Value
	// target is the variable whose value is being worked out.
	target string
}

type scope struct {
	cells []*cell
	outer *scope
}

// spend counts work, so that no text can hold the page.
//
//go:noinline
func (r *run) spend(steps int) {
	if r.steps += steps; r.steps > MostSteps {
		failAt(r.loop, "endless", "most", MostSteps)
	}
}

// reserve counts memory. The work of filling it is counted too.
//
//go:noinline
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
		r.hoist(n.parts)
		fallthrough
	case groupNode:
		for _, statement := range n.parts {
			if r.execute(statement); r.jump != "" {
				break
			}
		}
	case declareNode:
		r.target = n.text
		r.declare(n, r.optional(n.parts[0]))
	case ifNode:
		r.execute(n.parts[2-truth(isTrue(r.value(n.parts[0])))])
	case loopNode:
		r.scope = &scope{outer: outer}
		r.execute(n.parts[0])
		for turn := 0; turn == 0 && n.text == "do" || n.parts[1] == nil || isTrue(r.value(n.parts[1])); turn++ {
			if !r.turn(n, n.parts[3], turn) {
				break
			}
			r.execute(n.parts[2])
		}
	case eachNode:
		collection := r.value(n.parts[1])
		for turn := 0; turn < length(collection); turn++ {
			r.scope = &scope{outer: outer}
			if n.text == "in" {
				r.declare(n.parts[0], Integer(turn))
			} else {
				r.declare(n.parts[0], r.load(r.item(collection, Integer(turn))))
			}
			if !r.turn(n, n.parts[2], turn) {
				break
			}
		}
	case jumpNode:
		r.returned = r.optional(n.parts[0])
		r.jump = n.text
	default:
		r.target = ""
		if r.value(n); n.kind == nameNode || n.kind == memberNode {
			// "shader.use;" does nothing, which cannot be what was meant.
			failAt(n.line, "idle", "name", brief(n.text))
		}
	}
	r.scope = outer
	r.depth--
}

// hoist lets a function be called above its definition.
func (r *run) hoist(statements []*node) {
	r.spend(len(statements) / 8)
	for _, statement := range statements {
		if statement.isFunction() {
			r.execute(statement)
		}
	}
}

// turn runs a loop's body, and reports whether the loop goes on.
func (r *run) turn(loop, body *node, turns int) bool {
	if turns >= r.mostTurns {
		r.loop, r.mostTurns = loop.line, turns
	}
	r.spend(1)
	r.execute(body)
	jump := r.jump
	if jump != "return" {
		r.jump = ""
	}
	return jump == "" || jump == "continue"
}

//go:noinline
func (r *run) optional(n *node) Value {
	if n == nil {
		return nil
	}
	return r.value(n)
}

func (r *run) declare(n *node, value Value) {
	of := n.typed
	if of != nil && of.kind == arrayType && of.bytes == 0 {
		value = r.newArray(of, r.optional(n.parts[1]), value, n.text)
	} else if of != nil {
		value = r.convert(value, of)
	}
	for _, name := range n.parts[2:] {
		var part Value
		if member, named := name.value.(string); named {
			part = r.member(value, member)
		} else {
			part = r.item(value, name.value)
		}
		r.scope.cells = append(r.scope.cells, &cell{name: name.text, value: r.load(part)})
	}
	r.scope.cells = append(r.scope.cells, &cell{n.text, of, value})
}

func (r *run) find(name string) Value {
	for s := r.scope; s != nil; s = s.outer {
		r.spend(len(s.cells) / 16)
		for index := len(s.cells) - 1; index >= 0; index-- {
			if s.cells[index].name == name {
				return s.cells[index]
			}
		}
	}
	value, known := r.names[name]
	if !known {
		unknown(name, r.names)
	}
	// The host's names can be assigned to as well.
	provided, is := value.(*cell)
	if !is {
		provided = &cell{name: name, value: value}
		r.names[name] = provided
	}
	return provided
}

func unknown(name string, known map[string]Value) {
	if meant := nearest(name, known); meant != "" {
		Fail("misspelt", "name", brief(name), "wanted", meant)
	}
	Fail("unknown", "name", brief(name))
}

// closure is a function of the text's own.
func (r *run) closure(n *node) Function {
	home, body, parameters := r.scope, n.parts[0], n.parts[1:]
	return func(call *Call) (result Value) {
		if !r.javaScript {
			call.Takes(len(parameters), len(parameters))
		}
		caller := r.scope
		r.scope = &scope{outer: home}
		r.spend(len(parameters))
		for index, parameter := range parameters {
			var given Value
			if index < len(call.Args) {
				given = call.Args[index]
			}
			r.declare(parameter, given)
		}
		if body.kind == blockNode {
			r.returned = nil
			r.execute(body)
			result, r.jump = r.returned, ""
		} else {
			result = r.value(body)
		}
		r.scope = caller
		return result
	}
}
