package script

type nodeKind uint8

// The kinds of node, with their parts. A part that the text left out is nil.
const (
	blockNode    nodeKind = iota // statements, in a scope of their own
	groupNode                    // statements, in the scope around them
	declareNode                  // value, length; then the names that unpack it, if it has no name
	ifNode                       // condition, then, else
	loopNode                     // start, condition, step, body; the text is "do" if the body comes first
	eachNode                     // declaration, collection, body; the text is "in" for indices
	jumpNode                     // value; the text is "break", "continue" or "return"
	functionNode                 // body, parameters

	literalNode
	nameNode
	listNode      // items
	recordNode    // values; each is the part of a node that has its name
	memberNode    // object
	indexNode     // object, index
	callNode      // function, arguments
	constructNode // arguments
	newArrayNode  // length
	castNode      // value
	unaryNode     // operand
	binaryNode    // left, right
	assignNode    // place, value; the text is the operator without its "="
	postfixNode   // place, 1
	choiceNode    // condition, then, else
)

type node struct {
	kind  nodeKind
	line  int
	text  string
	value Value
	typed *Type
	parts []*node
}

// isFunction reports whether a statement defines one.
func (n *node) isFunction() bool {
	return n != nil && n.kind == declareNode && n.parts[0].kind == functionNode
}

type parser struct {
	tokens []*token
	// last stands for whatever lies outside the tokens.
	last       *token
	at, depth  int
	javaScript bool
	// types are those with a name of the text's or the host's, the latest first.
	types []Field
}

//go:noinline
func (p *parser) peek(ahead int) *token {
	if at := p.at + ahead; at >= 0 && at < len(p.tokens) {
		return p.tokens[at]
	}
	return p.last
}

//go:noinline
func (p *parser) next() *token {
	p.at++
	return p.peek(-1)
}

//go:noinline
func (p *parser) accept(text string) bool {
	found := p.peek(0).is(text)
	if found {
		p.at++
	}
	return found
}

// expect blames the line before, which is where a semicolon or a bracket is missing.
func (p *parser) expect(text string) {
	if !p.accept(text) {
		failAt(p.peek(-1).line, "expected", "wanted", text, "found", brief(p.peek(-1).text))
	}
}

func (p *parser) unexpected(found *token) {
	if found.kind == endToken {
		failAt(found.line, "unfinished")
	}
	failAt(found.line, "unexpected", "found", brief(found.text))
}

func (p *parser) name() string {
	name := p.next()
	if name.kind != nameToken {
		p.unexpected(name)
	}
	return name.text
}

// nest goes one level deeper, and gives the depth to go back to.
func (p *parser) nest() int {
	if p.depth++; p.depth > mostDepth {
		failAt(p.peek(0).line, "tooDeep")
	}
	return p.depth - 1
}

func (p *parser) leave(depth int) { p.depth = depth }

//go:noinline
func newNode(kind nodeKind, from *token, parts ...*node) *node {
	return &node{kind: kind, line: from.line, text: from.text, parts: parts}
}

// finish ends a statement. JavaScript may leave the semicolon out at the end of a line.
func (p *parser) finish(statement *node) *node {
	if next := p.peek(0); !p.javaScript || next.is(";") || next.kind != endToken && !next.is("}") && next.line == p.peek(-1).line {
		p.expect(";")
	}
	return statement
}

func (p *parser) statement() *node {
	defer p.leave(p.nest())
	first := p.next()
	word := first.text
	if first.kind == textToken {
		word = ""
	}
	switch word {
	case ";":
		return nil
	case "{":
		block := newNode(blockNode, first)
		for !p.accept("}") {
			if p.peek(0).kind == endToken {
				failAt(first.line, "unclosed", "wanted", "}")
			}
			block.parts = append(block.parts, p.statement())
		}
		return block
	case "if":
		choice := newNode(ifNode, first, p.condition(), p.statement(), nil)
		if p.accept("else") {
			choice.parts[2] = p.statement()
		}
		return choice
	case "while":
		return newNode(loopNode, first, nil, p.condition(), nil, p.statement())
	case "do":
		body := p.statement()
		p.expect("while")
		return p.finish(newNode(loopNode, first, nil, p.condition(), nil, body))
	case "for":
		return p.forLoop(first)
	case "break", "continue", "return":
		jump := newNode(jumpNode, first, nil)
		if next := p.peek(0); word == "return" && next.line == first.line && !next.isAny("; }") {
			jump.parts[0] = p.expression()
		}
		return p.finish(jump)
	case "function":
		return newNode(declareNode, p.next(), p.function(first), nil)
	case "#":
		return p.directive(first)
	case "typedef":
		of := p.requireType()
		p.define(p.name(), of)
		return p.finish(nil)
	case "using", "delete":
		if name := p.next(); p.accept("=") {
			p.define(name.text, p.requireType())
		}
		for p.peek(0).kind != endToken && !p.accept(";") {
			p.at++
		}
		return nil
	case "switch", "class", "goto", "try", "template", "enum", "import", "async":
		failAt(first.line, "unsupported", "found", word)
	case "struct":
		if p.peek(1).is("{") {
			p.structure()
			return nil
		}
	}
	p.at--
	simple := p.simple()
	if simple.kind == declareNode {
		// A function's definition, which has no semicolon.
		return simple
	}
	return p.finish(simple)
}

func (p *parser) condition() *node {
	p.expect("(")
	condition := p.sequence()
	p.expect(")")
	return condition
}

func (p *parser) forLoop(first *token) *node {
	p.expect("(")
	loop := newNode(loopNode, first, nil, nil, nil, nil)
	if !p.peek(0).is(";") {
		loop.parts[0] = p.simple()
	}
	if start, word := loop.parts[0], p.peek(0); word.isAny(": of in") && start.kind == groupNode {
		p.at++
		each := newNode(eachNode, word, start.parts[0], p.expression(), nil)
		p.expect(")")
		each.parts[2] = p.statement()
		return each
	}
	p.expect(";")
	for index, end := range []string{";", ")"} {
		if !p.peek(0).is(end) {
			loop.parts[1+index] = p.sequence()
		}
		p.expect(end)
	}
	loop.parts[3] = p.statement()
	return loop
}

// directive takes a #define as a constant or a function, and skips a #pragma.
func (p *parser) directive(first *token) (declared *node) {
	all, end := p.tokens, p.at
	for end < len(all) && all[end].line == first.line {
		end++
	}
	p.tokens = all[:end]
	if word := p.next(); word.is("define") && p.at+1 < end {
		declared = newNode(declareNode, p.next(), nil, nil)
		// "(a) a * 2" has parameters, and "(a) * 2" has none.
		if after := p.peek(p.pastBrackets(0)); p.peek(0).is("(") && p.peek(1).kind == nameToken &&
			(after.is("(") || after.kind == nameToken || after.kind == numberToken) {
			parameters := p.parameters()
			declared.parts[0] = newNode(functionNode, first, append([]*node{p.expression()}, parameters...)...)
		} else {
			declared.parts[0] = p.expression()
		}
	} else if !word.isAny("pragma define") {
		failAt(first.line, "unsupported", "found", "#"+brief(word.text))
	}
	p.tokens, p.at = all, end
	return declared
}

// pastBrackets is how far ahead the token after a pair of round brackets is.
func (p *parser) pastBrackets(ahead int) int {
	for depth := 0; ; ahead++ {
		if next := p.peek(ahead); next.is("(") {
			depth++
		} else if next.is(")") {
			depth--
		} else if next.kind == endToken {
			return ahead
		}
		if depth <= 0 {
			return ahead + 1
		}
	}
}
