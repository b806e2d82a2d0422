import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { TextArea } from 'react-aria-components/TextArea';
import {
  FieldError,
  Input,
  Label,
  Text,
  TextField as AriaTextField,
  type TextFieldProps as AriaTextFieldProps,
} from 'react-aria-components/TextField';
import { IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './field.module.css';

const AS_TYPED = { autoComplete: 'off', autoCorrect: 'off', spellCheck: 'false' };

interface TextFieldProps extends Omit<AriaTextFieldProps, 'children' | 'className'> {
  label: string;
  description?: string;
  suffix?: string;
  /** Makes it a text area. */
  rows?: number;
  /** Sets it in a fixed width, and leaves its spelling alone. */
  isCode?: boolean;
}

export function TextField({
  label,
  description,
  suffix,
  rows,
  isCode,
  type,
  ...props
}: TextFieldProps): ReactNode {
  const [revealed, setRevealed] = useState(false);
  return (
    <AriaTextField
      {...(isCode && AS_TYPED)}
      {...props}
      type={revealed ? 'text' : type}
      className={classNames(styles.field, isCode && styles.code)}
    >
      <Label className={styles.label}>{label}</Label>
      <div className={styles.box}>
        {rows ? <TextArea rows={rows} className={styles.input} /> : <Input className={styles.input} />}
        {suffix && <span className={styles.suffix}>{suffix}</span>}
        {type === 'password' && (
          <IconButton
            icon={revealed ? EyeOff : Eye}
            label={revealed ? 'Hide what you type' : 'Show what you type'}
            onPress={() => {
              setRevealed(!revealed);
            }}
          />
        )}
      </div>
      {description && (
        <Text slot="description" className={styles.description}>
          {description}
        </Text>
      )}
      <FieldError className={styles.error} />
    </AriaTextField>
  );
}
