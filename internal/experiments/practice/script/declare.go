package script

// simple is a group of declarations, a function's definition, or an expression.
func (p *parser) simple() *node {
	start := p.at
	base := p.baseType()
	said := p.said
	if base == nil || p.peek(0).is("(") {
		p.at = start
		p.refuseUnknownType()
		return p.sequence()
	}
	group := newNode(groupNode, p.peek(0))
	for more := true; more; more = p.accept(",") {
		declared := p.declarator(base, said)
		switch first := p.peek(0); {
		case p.accept("="):
			declared.parts[0] = p.expression()
		case p.javaScript:
		case first.is("::"):
			failAt(first.line, "unsupported", "kind", "method", "found", brief(declared.text+"::"+p.peek(1).text))
		case first.is("(") && p.peek(p.pastBrackets(0)).is("{"):
			return p.definition(declared)
		case first.is("(") && p.hasParameters(declared.typed):
			// A prototype. Only its defaults would matter to a call.
			for _, parameter := range p.signature(declared) {
				if parameter.parts[0] != nil {
					unsupportedAt(first.line, declared.text+"(… = …);")
				}
			}
			continue
		case first.is("{"):
			declared.parts[0] = p.primary()
			if items := declared.parts[0].parts; base == auto && len(items) == 1 {
				declared.parts[0] = items[0]
			}
		case p.accept("("):
			declared.parts[0] = typed(constructNode, first, declared.typed, p.arguments()...)
		}
		group.parts = append(group.parts, declared)
	}
	return group
}

// refuseUnknownType ends at what looks like a declaration, such as "Camera* camera = …".
func (p *parser) refuseUnknownType() {
	first, second := p.peek(0), p.peek(1)
	isPointer := second.isAny("* &") && p.peek(2).kind == nameToken && p.peek(3).isAny("= ; :") && !p.javaScript
	if first.kind == nameToken && !first.is("new") && (isPointer || second.kind == nameToken && first.line == second.line && !second.isAny("of in")) {
		failAt(first.line, "unknownType", "name", brief(first.text))
	}
}

// hasParameters tells a prototype from a variable with a constructor, by what follows the bracket.
func (p *parser) hasParameters(returns *Type) bool {
	start := p.at
	p.at++
	isType := p.peek(0).is(")") || p.baseType() != nil && !p.peek(0).isAny("( {")
	p.at = start
	return isType || returns == voidType
}

// signature reads a function's parameters. Others under the same name would make it another function.
func (p *parser) signature(declared *node) []*node {
	parameters, summary := p.parameters(), "("
	for _, parameter := range parameters {
		summary += parameter.typed.summary() + textOf(truth(parameter.isReference)) + ","
	}
	if earlier := p.declared[declared.text]; earlier != "" && earlier != summary {
		failAt(declared.line, "unsupported", "kind", "overload", "found", brief(declared.text))
	}
	p.declared[declared.text] = summary
	return parameters
}

func (p *parser) definition(declared *node) *node {
	if declared.isReference {
		unsupportedAt(declared.line, "& "+declared.text+"()")
	}
	if declared.text == "main" && declared.typed == voidType {
		failAt(declared.line, "voidMain")
	}
	start := p.at
	p.signature(declared)
	p.at = start
	p.bodies++
	function := p.function(p.peek(0))
	p.bodies--
	function.typed = declared.typed
	return &node{kind: declareNode, line: declared.line, text: declared.text, parts: []*node{function, nil}, qualities: qualities{isConst: true}}
}

// declarator reads a name with its stars and brackets.
func (p *parser) declarator(base *Type, said qualities) *node {
	full := p.stars(base, &said)
	declared := typed(declareNode, p.peek(0), full, nil, nil)
	declared.qualities = said
	if open := p.peek(0); open.isAny("{ [") && p.javaScript {
		p.at++
		declared.text = ""
		declared.parts = append(declared.parts, p.pattern(open)...)
		return declared
	}
	p.name()
	if first := p.peek(0); !p.javaScript && p.accept("[") {
		declared.typed = arrayOf(full, unknownLength)
		if !p.peek(0).is("]") {
			declared.parts[1] = p.expression()
		}
		p.expect("]")
		if p.accept("[") {
			declared.typed.element = p.bounded(arrayOf(full, p.fixedLength(first, "]")))
		}
	}
	return declared
}

// fixedLength reads a number and the bracket after it.
func (p *parser) fixedLength(first *token, end string) int {
	length := p.next()
	if length.kind != numberToken || !p.accept(end) {
		failAt(first.line, "unsupported", "kind", "length", "found", brief(length.text))
	}
	return lengthOf(numberOf(length, false))
}

// pattern reads the names of "{a, b: c}" or "[a, b]". Each has as its value the
// member or the index that it takes.
func (p *parser) pattern(open *token) (names []*node) {
	end := "]"
	if open.is("{") {
		end = "}"
	}
	for more := true; more; more = p.accept(",") {
		name := &node{kind: nameNode, text: p.name(), value: Integer(len(names))}
		if open.is("{") {
			name.value = name.text
			if p.accept(":") {
				name.text = p.name()
			}
		}
		names = append(names, name)
	}
	p.expect(end)
	return names
}

func (p *parser) parameters() (declared []*node) {
	p.expect("(")
	if p.peek(1).is(")") {
		p.accept("void")
	}
	for !p.accept(")") {
		if len(declared) > 0 {
			p.expect(",")
		}
		declared = append(declared, p.parameter())
	}
	return declared
}

func (p *parser) parameter() *node {
	base, said := loose, qualities{}
	if !p.javaScript {
		// A callback that is never called may take a type that is not known here, such as GLFW's window.
		if p.peek(0).kind == nameToken && p.peek(1).is("*") && !p.isType(p.peek(0)) {
			p.at++
		} else {
			base = p.requireBase()
			said = p.said
		}
		start, unnamed := p.at, said
		if full := p.stars(base, &unnamed); p.peek(0).isAny(", )") {
			return typed(declareNode, &token{}, full, nil, nil)
		}
		p.at = start
	}
	parameter := p.declarator(base, said)
	if of := parameter.typed; of.kind == arrayType && !of.isClass {
		parameter.typed, parameter.isConst = pointerTo(of.element), false
		parameter.typed.toConst = said.isConst
	}
	if p.accept("=") {
		parameter.parts[0] = p.expression()
	}
	return parameter
}

// function reads parameters and a body, with or without an arrow between them.
func (p *parser) function(first *token) *node {
	made := newNode(functionNode, first, nil)
	if p.peek(0).is("(") {
		made.parts = append(made.parts, p.parameters()...)
	} else if p.javaScript {
		made.parts = append(made.parts, p.parameter())
	}
	if !p.javaScript && p.accept("->") {
		made.typed = p.requireType()
	}
	if p.javaScript && p.accept("=>") && !p.peek(0).is("{") {
		made.parts[0] = p.expression()
	} else {
		p.expect("{")
		p.at--
		made.parts[0] = p.statement()
	}
	return made
}

// captures say how a lambda takes the variables round it.
type captures struct {
	// ways has "&" or "=" by name, and under "" the way of all the others.
	ways map[string]string
	// body is the lambda's text.
	body []*token
}

func (p *parser) lambda(first *token) *node {
	taken := &captures{ways: map[string]string{}}
	for ; !p.accept("]"); p.accept(",") {
		way, name := "=", ""
		if p.accept("&") {
			way = "&"
		}
		if !p.accept("=") && !p.peek(0).isAny(", ]") {
			name = p.name()
		}
		taken.ways[name] = way
		if !p.peek(0).isAny(", ]") {
			p.unreadable(0)
		}
	}
	from := p.at
	made := p.function(first)
	made.captures, taken.body = taken, p.tokens[from:p.at]
	return made
}

// structure reads a struct of floats, vectors and matrices.
func (p *parser) structure() {
	name := p.name()
	p.expect("{")
	var fields []Field
	for !p.accept("}") {
		first := p.peek(0)
		if first.isAny(name+" ~") || p.peek(2).is("(") {
			failAt(first.line, "unsupported", "kind", "method", "found", brief(name))
		}
		base := p.requireType()
		for more := true; more; more = p.accept(",") {
			field := Field{p.name(), base}
			if p.accept("[") {
				field.Type = arrayOf(base, p.fixedLength(first, "]"))
			}
			if !field.Type.isFloats() || field.Type.bytes > MostBytes || p.peek(0).isAny("= {") {
				failAt(first.line, "unsupported", "kind", "field", "found", brief(field.Name))
			}
			fields = append(fields, field)
		}
		p.expect(";")
	}
	p.expect(";")
	if len(fields) == 0 {
		unsupportedAt(p.peek(-1).line, "struct "+name+" {}")
	}
	p.define(name, p.bounded(Struct(name, fields...)))
}

func (p *parser) define(name string, of *Type) { p.types = append([]Field{{name, of}}, p.types...) }
