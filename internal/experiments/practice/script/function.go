package script

// closure is a function of the text's own.
type closure struct {
	*node
	home *scope
}

// byReference is a function of the library's that is given places, and not their values.
type byReference func(places []Value)

func (r *run) closureOf(n *node) *closure {
	made := &closure{n, r.scope}
	if name, is := n.value.(string); is {
		// Inside itself, a JavaScript function goes by its own name.
		made.home = &scope{outer: r.scope, cells: []*cell{{name: name, value: made}}}
	}
	if n.captures != nil {
		made.home = r.capture(n.captures)
	}
	return made
}

// capture gives a lambda the variables that it names, as they are now.
func (r *run) capture(taken *captures) *scope {
	made := &scope{outer: r.globals}
	r.spend(len(taken.body) / 4)
	for _, word := range taken.body {
		found, home := r.local(word.text)
		if found == nil || made.own(word.text) != nil {
			continue
		}
		way := taken.ways[word.text] + taken.ways[""]
		switch _, isFunction := found.value.(*closure); {
		case home == r.globals || found.isStatic || isFunction && found.typed == nil || found.isBarred || way != "" && way[0] == '&':
		case way != "" && typeOf(found).decays():
			Unsupported("", "[=] "+found.name)
		case way != "" || found.isConst && typeOf(found).kind == wholeType:
			found = &cell{name: found.name, qualities: qualities{isConst: true}, value: r.copyOf(found)}
		default:
			found = &cell{name: found.name, isBarred: true}
		}
		made.cells = append(made.cells, found)
	}
	return made
}

func (r *run) copyOf(variable *cell) Value {
	if variable.value == nil {
		return nil
	}
	return r.convert(r.load(variable), auto)
}

func (r *run) call(n *node) Value {
	target, callee := r.target, r.value(n.parts[0])
	call := &Call{Name: brief(n.text), Line: n.line, Target: target, run: r, nodes: n.parts[1:]}
	if r.javaScript {
		call.Args = r.values(call.nodes)
	} else {
		for _, argument := range call.nodes {
			call.Args = append(call.Args, r.place(argument))
		}
	}
	r.line = n.line
	return r.invoke(callee, call)
}

// callBack calls a function that was passed to another, which may be that very function.
func (r *run) callBack(callee Value, within *Call, args ...Value) Value {
	r.enter(&node{line: within.Line})
	result := r.load(r.invoke(callee, &Call{Name: within.Name, Line: within.Line, Args: args, run: r}))
	r.depth--
	return result
}

// invoke takes a call whose arguments may still be places.
func (r *run) invoke(callee Value, call *Call) Value {
	r.hasCalled = true
	switch callee := callee.(type) {
	case Record:
		return r.invoke(callee[called], call)
	case *closure:
		return r.runBody(callee, call)
	case byReference:
		call.Takes(2, 2)
		callee(call.Args)
		return nil
	case Function:
		for index, place := range call.Args {
			call.Args[index] = r.load(place)
		}
		return callee(call)
	}
	Fail("notFunction", "name", call.Name)
	return nil
}

func (r *run) runBody(function *closure, call *Call) (result Value) {
	caller, body, parameters := r.scope, function.parts[0], function.parts[1:]
	if !r.javaScript {
		least := len(parameters)
		for least > 0 && parameters[least-1].parts[0] != nil {
			least--
		}
		call.Takes(least, len(parameters))
	}
	r.scope = &scope{outer: function.home, isFunction: true}
	r.spend(len(parameters))
	for index, parameter := range parameters {
		var given Value = undefined
		if index < len(call.Args) {
			given = call.Args[index]
		}
		if index < len(call.nodes) {
			refuseTemporary(parameter, call.nodes[index])
		}
		if given == Value(undefined) && parameter.parts[0] != nil {
			given = r.value(parameter.parts[0])
		}
		// JavaScript lets a var declare a parameter again.
		r.declare(parameter, given).isVar = r.javaScript
	}
	if body.kind == blockNode {
		r.executeAll(body.parts)
		if r.jump == "return" {
			result = r.returned
		}
		r.jump = ""
	} else {
		result = r.value(body)
	}
	r.scope, r.line = caller, call.Line
	switch {
	case result == nil && r.javaScript:
		return undefined
	case result == nil || r.javaScript:
		return result
	case function.typed == nil:
		return r.convert(result, auto)
	}
	return r.convert(result, function.typed)
}
