import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, inRoot(''));
const program = ts.createProgram(fileNames, options);
export const checker = program.getTypeChecker();

export function exported(file, name) {
  return checker.tryGetMemberInModuleExports(name, checker.getSymbolAtLocation(program.getSourceFile(inRoot(file))));
}

export const commentOf = (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
