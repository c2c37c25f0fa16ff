package structure

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

// sources reads the files below a folder that have one of the endings, tests
// aside. They are by their paths from the project's root.
func sources(t *testing.T, folder string, endings ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	project := os.DirFS(root)
	err := fs.WalkDir(project, folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains(endings, path.Ext(name)) || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(project, name)
		files[name] = string(content)
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no sources in %s: %v", folder, err)
	}
	return files
}

func isExperiment(name string) bool { return strings.Contains(name, "/experiments/") }
