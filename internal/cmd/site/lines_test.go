package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const deepPanic = `package main

import "runtime"

func descend(depth int, kept []*int) int {
	if runtime.GC(); depth == 0 {
		panic(*kept[0] + *kept[len(kept)-1])
	}
	return descend(depth-1, append(kept, &depth))
}

func main() {
	func() {
		defer func() { println("recovered", recover().(int)) }()
		descend(100, nil)
	}()
	descend(3, nil)
}
`

func TestWithoutLineTablesAProgramStillCollectsGrowsAndRecovers(t *testing.T) {
	source, output := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main.wasm")
	if err := os.WriteFile(source, []byte(deepPanic), 0o644); err != nil {
		t.Fatal(err)
	}
	must(goTool("build", "-o", output, source))
	wasm := must(os.ReadFile(output))
	before := len(must(compress(wasm)))
	dropLineTables(wasm)
	if after := len(must(compress(wasm))); after > before*97/100 {
		t.Errorf("%d bytes of %d are left", after, before)
	}
	if err := os.WriteFile(output, wasm, 0o644); err != nil {
		t.Fatal(err)
	}
	printed, _ := exec.Command("node", filepath.Join(must(goTool("env", "GOROOT")), "lib/wasm/wasm_exec_node.js"), output).CombinedOutput()
	for _, wanted := range []string{"recovered 101", "panic: 4", "main.descend("} {
		if !strings.Contains(string(printed), wanted) {
			t.Errorf("%q is not in\n%s", wanted, printed)
		}
	}
}
