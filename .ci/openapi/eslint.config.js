import typescript from 'typescript-eslint';

export default [{ ignores: ['target'] }, ...typescript.configs.strict];
