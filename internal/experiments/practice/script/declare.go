package script

// simple is a group of declarations, a function's definition, or an expression.
func (p *parser) simple() *node {
	start := p.at
	base := p.baseType()
	if base == nil || p.peek(0).is("(") {
		p.at = start
		if first, second := p.peek(0), p.peek(1); first.kind == nameToken && second.kind == nameToken &&
			first.line == second.line && !first.is("new") && !second.isAny("of in") {
			failAt(first.line, "unknownType", "name", brief(first.text))
		}
		return p.sequence()
	}
	group := newNode(groupNode, p.peek(0))
	for more := true; more; more = p.accept(",") {
		declared := p.declarator(base)
		switch first := p.peek(0); {
		case first.is("(") && p.peek(p.pastBrackets(0)).is("{"):
			declared.typed, declared.parts[0] = nil, p.function(first)
			return declared
		case p.accept("="):
			declared.parts[0] = p.expression()
		case first.is("{"):
			declared.parts[0] = p.expression()
			if items := declared.parts[0].parts; base == loose && len(items) == 1 {
				declared.parts[0] = items[0]
			}
		case p.accept("("):
			declared.parts[0] = newNode(constructNode, first, p.items(")")...)
			declared.parts[0].typed = base
		}
		group.parts = append(group.parts, declared)
	}
	return group
}

// declarator reads a name with its stars and brackets. A reference has no type,
// so it takes its value as it is.
func (p *parser) declarator(base *Type) *node {
	full, reference := p.stars(base)
	declared := newNode(declareNode, p.peek(0), nil, nil)
	if !reference {
		declared.typed = full
	}
	if open := p.peek(0); open.isAny("{ [") {
		p.at++
		declared.parts = append(declared.parts, p.pattern(open)...)
		return declared
	}
	p.name()
	if first := p.peek(0); p.accept("[") {
		declared.typed = &Type{kind: arrayType, element: full}
		if !p.peek(0).is("]") {
			declared.parts[1] = p.expression()
		}
		p.expect("]")
		if p.accept("[") {
			declared.typed.element = arrayOf(full, p.fixedLength(first))
		}
	}
	return declared
}

// fixedLength reads a number and the bracket after it.
func (p *parser) fixedLength(first *token) int {
	length := p.expression()
	if length.kind != literalNode {
		failAt(first.line, "unsupported", "found", "["+brief(length.text)+"]")
	}
	p.expect("]")
	return lengthOf(length.value)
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
		base := p.baseType()
		if base == nil {
			base = loose
		}
		parameter := p.declarator(base)
		if parameter.typed != nil && parameter.typed.kind == arrayType {
			parameter.typed = pointerTo(parameter.typed.element)
		}
		declared = append(declared, parameter)
	}
	return declared
}

// function reads parameters and a body, with or without an arrow between them.
func (p *parser) function(first *token) *node {
	made := newNode(functionNode, first, nil)
	if p.peek(0).is("(") {
		made.parts = append(made.parts, p.parameters()...)
	} else {
		made.parts = append(made.parts, p.declarator(loose))
	}
	if p.accept("=>") && !p.peek(0).is("{") {
		made.parts[0] = p.expression()
	} else {
		p.expect("{")
		p.at--
		made.parts[0] = p.statement()
	}
	return made
}

// structure reads a struct of floats, vectors and matrices.
func (p *parser) structure() {
	name := p.name()
	p.expect("{")
	var fields []Field
	for !p.accept("}") {
		base := p.requireType()
		for more := true; more; more = p.accept(",") {
			first := p.peek(0)
			field := Field{p.name(), base}
			if p.accept("[") {
				field.Type = arrayOf(base, p.fixedLength(first))
			}
			if !field.Type.isFloats() || field.Type.bytes > MostBytes {
				failAt(first.line, "notFloats")
			}
			fields = append(fields, field)
		}
		p.expect(";")
	}
	p.expect(";")
	p.define(name, Struct(name, fields...))
}

//go:noinline
func (p *parser) define(name string, of *Type) { p.types = append([]Field{{name, of}}, p.types...) }
