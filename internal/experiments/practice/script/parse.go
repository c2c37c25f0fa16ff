package script

import "strings"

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
	functionNode                 // body, parameters; a parameter's value is its default

	literalNode
	nameNode      // its value is its namespace, if it has one
	listNode      // items
	recordNode    // values; each is the part of a node that has its name
	memberNode    // object; its value is set for an arrow
	indexNode     // object, index
	callNode      // function, arguments
	constructNode // arguments
	newArrayNode  // length, items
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
	// typed is a declaration's type, or what a function returns.
	typed *Type
	parts []*node
	qualities
	// captures are a lambda's.
	captures *captures
}

// qualities are what a declaration says besides its type.
type qualities struct{ isConst, isStatic, isVar, isReference, takesTemporary bool }

// isFunction reports whether a statement defines one. A variable that is given a function has a type.
func (n *node) isFunction() bool {
	return n != nil && n.kind == declareNode && n.typed == nil
}

type parser struct {
	tokens []*token
	// last stands for whatever lies outside the tokens.
	last       *token
	at, depth  int
	javaScript bool
	// types are those with a name of the text's or the host's, the latest first.
	types []Field
	// said is of the type that was read last.
	said qualities
	// declared has the parameters of the functions that a C++ function may call so far, and early its other calls.
	declared map[string]string
	early    []*node
	bodies   int
}

func (p *parser) peek(ahead int) *token {
	if at := p.at + ahead; at >= 0 && at < len(p.tokens) {
		return p.tokens[at]
	}
	return p.last
}

func (p *parser) next() *token {
	p.at++
	return p.peek(-1)
}

func (p *parser) accept(text string) bool {
	found := p.peek(0).is(text)
	if found {
		p.at++
	}
	return found
}

// expect says that something is missing only where a compiler would. It blames the line before,
// which is where a semicolon or a bracket is missing.
func (p *parser) expect(text string) {
	if p.accept(text) {
		return
	}
	last, next := p.peek(-1), p.peek(0)
	// "(Type) value" is a cast, if a compiler knows that type.
	mayBeCast := p.peek(-3).is("(") && p.peek(-2).kind == nameToken && p.peek(-4).kind != nameToken
	endsHere := next.line > last.line || last.kind == numberToken || last.is(")") && !mayBeCast
	isSure := text == ";" && (next.kind == endToken || next.isAny("} )") || next.kind == nameToken && endsHere && !next.isAny("in of"))
	if opening := strings.Index(")]}", text); opening >= 0 {
		isSure = p.count("([{"[opening:][:1]) > p.count(text)
	}
	if isSure {
		failAt(last.line, "expected", "wanted", text, "found", brief(last.text))
	}
	p.unreadable(0)
}

func (p *parser) count(text string) (count int) {
	for _, word := range p.tokens {
		count += int(truth(word.is(text)))
	}
	return count
}

// unreadable ends at a token that is either a mistake or a part of the language that is not read here.
func (p *parser) unreadable(ahead int) {
	found := p.peek(ahead)
	if found.kind == endToken {
		failAt(found.line, "unfinished")
	}
	text := found.text
	// Such as "??" or "?.", which are read as two marks.
	if before := p.peek(ahead - 1); found.touches && found.kind == markToken && before.isAny("? * > >>") {
		text = before.text + text
	}
	failAt(found.line, "unreadable", "found", brief(text))
}

func (p *parser) name() string {
	if p.peek(0).kind != nameToken {
		p.unreadable(0)
	}
	return p.next().text
}

// nest goes one level deeper, and gives the depth to go back to.
func (p *parser) nest() int {
	if p.depth++; p.depth > mostDepth {
		failAt(p.peek(0).line, "tooDeep")
	}
	return p.depth - 1
}

func (p *parser) leave(depth int) { p.depth = depth }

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
		choice := newNode(ifNode, first, p.test(), p.statement(), nil)
		if p.accept("else") {
			choice.parts[2] = p.statement()
		}
		return choice
	case "while":
		return newNode(loopNode, first, nil, p.test(), nil, p.statement())
	case "do":
		body := p.statement()
		p.expect("while")
		return p.finish(newNode(loopNode, first, nil, p.condition(), nil, body))
	case "for":
		return p.forLoop(first)
	case "break", "continue", "return":
		jump := newNode(jumpNode, first, nil)
		if next := p.peek(0); word == "return" && (next.line == first.line || !p.javaScript) && !next.isAny("; }") {
			jump.parts[0] = p.expression()
		}
		return p.finish(jump)
	case "function":
		name := p.peek(0)
		p.name()
		return newNode(declareNode, name, p.function(first), nil)
	case "typedef":
		of := p.requireType()
		p.define(p.name(), of)
		return p.finish(nil)
	case "using":
		if p.accept("namespace") || p.peek(1).is("::") {
			p.qualifiedName()
		} else {
			name := p.name()
			p.expect("=")
			p.define(name, p.requireType())
		}
		return p.finish(nil)
	case "delete":
		if p.accept("[") {
			p.expect("]")
		}
		return p.finish(newNode(unaryNode, first, p.expression()))
	case "struct":
		if p.peek(1).is("{") {
			p.structure()
			return nil
		}
	}
	p.at--
	simple := p.simple()
	if simple.isFunction() {
		// A function's definition, which has no semicolon.
		return simple
	}
	p.finish(simple)
	p.requireValues(simple)
	return simple
}

func (p *parser) condition() *node {
	p.expect("(")
	condition := p.sequence()
	p.expect(")")
	return condition
}

// test is the condition of an if or a while, which in C++ may declare its value.
func (p *parser) test() *node {
	if !p.isType(p.peek(1)) || !p.peek(3).is("=") {
		return p.condition()
	}
	p.expect("(")
	declared := p.declarator(p.requireBase(), qualities{})
	p.expect("=")
	declared.parts[0] = p.expression()
	p.expect(")")
	return declared
}

func (p *parser) forLoop(first *token) *node {
	p.expect("(")
	loop := newNode(loopNode, first, nil, nil, nil, nil)
	if !p.peek(0).is(";") {
		loop.parts[0] = p.simple()
	}
	start, word := loop.parts[0], p.peek(0)
	if (word.isAny("of in") && p.javaScript || word.is(":") && !p.javaScript) && start.kind == groupNode && len(start.parts) == 1 {
		p.at++
		each := newNode(eachNode, word, start.parts[0], p.expression(), nil)
		p.expect(")")
		each.parts[2] = p.statement()
		return each
	}
	if start != nil {
		p.requireValues(start)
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

// requireValues refuses a constant or a reference that is declared with no value.
func (p *parser) requireValues(statement *node) {
	for _, declared := range statement.parts {
		if statement.kind == groupNode && declared.parts[0] == nil && (declared.isConst || declared.isReference || declared.typed == auto) {
			failAt(declared.line, "needsValue", "name", brief(declared.text))
		}
	}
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
